-- The marks a, b, c and so on stand for 2, 4, 8 and so on.
local function drop(mark, column, layout)
  return neondrop.game("merge", { layout = layout, deal = { "tile:" .. mark } }):play(column)
end

describe("numbers that merge", function()
  it("leaves unequal or diagonal neighbours alone", function()
    local game = drop("a", 2, { "ab..." })
    assert.board({ ".a...", "ab..." }, game)
    assert.equal(0, game:score(1))
  end)

  it("doubles a pair, and scores the new number", function()
    local game = drop("a", 1, { "a...." })
    assert.board({ "b...." }, game)
    assert.equal(4, game:score(1))
  end)

  it("merges a bent group into one cell, and lets the rest fall", function()
    assert.board({ "d....", "eb..." }, drop("a", 2, { "d....", "a....", "ea..." }))
  end)

  it("goes on merging in a chain", function()
    local game = drop("a", 1, { "a....", "b....", "c...." })
    assert.board({ "d...." }, game)
    assert.equal(4 + 8 + 16, game:score(1))
  end)

  it("is won at 2048", function()
    assert.equal(1, drop("c", 1, { "c....", "d....", "e....", "f....", "ghij." }).winner)
  end)
end)
