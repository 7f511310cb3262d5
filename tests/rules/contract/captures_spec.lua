local function widened(rows)
  for index, row in ipairs(rows) do
    rows[index] = row .. ("."):rep(19 - #row)
  end
  return rows
end

local function played(layout, moves)
  return neondrop.game("captures", { layout = widened(layout) }):play(moves)
end

describe("captures", function()
  it("takes a pair that is closed in", function()
    local game = played({ "122" }, "4@19")
    assert.board(widened({ "1..1" }), game)
    assert.equal(1, game:score(1))
  end)

  it("takes neither one stone, nor three, nor a pair against the edge", function()
    assert.board(widened({ "121" }), played({ "12" }, "3@19"))
    assert.board(widened({ "12221" }), played({ "1222" }, "5@19"))
    assert.board(widened({ "221" }), played({ "22" }, "3@19"))
  end)

  it("spares a pair that is made between two enemy stones", function()
    assert.board(widened({ "2112" }), played({ "21.2" }, "3@19"))
  end)

  it("is won by five pairs, which one stone can take in five directions", function()
    assert.is_false(played({ "1..1..1", ".2.2.2", "..222", "122" }, "4@19").over)
    local game = played({ "1..1..1", ".2.2.2", "..222", "122.221" }, "4@19")
    assert.board(widened({ "1..1..1", "", "", "1..1..1" }), game)
    assert.same({ 5, 1 }, { game:score(1), game.winner })
  end)

  it("is won by five in a row", function()
    assert.equal(1, played({ "11.11" }, "3@19").winner)
  end)
end)
