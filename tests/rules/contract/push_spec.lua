local function push(layout)
  return neondrop.game("push", { layout = layout })
end

describe("pushing from the edge", function()
  it("opens with two moves for each corner and three for each other edge cell", function()
    assert.equal(4 * 2 + 12 * 3, #push():legal())
  end)

  it("lets a player take their own cell, and not the opponent's", function()
    assert.equal(44, #push({ "1.1.." }):legal())
    assert.equal(44 - 2 - 3, #push({ "2.2.." }):legal())
  end)

  it("moves only the cells between the gap and the end that is pushed", function()
    assert.board({ "12.22" }, push({ "2.122" }):play("right:3@5"))
    assert.board({ "2.221" }, push({ "2.122" }):play("left:3@5"))
    assert.board({ "1....", ".....", "2....", ".....", "22..." }, push({ "2....", ".....", ".....", "22..." })
      :play("down:1@4"))
    assert.board({ "2....", "12..." }, push({ "22..." }):play("up:1@1"))
  end)

  it("is won by five in a row", function()
    assert.equal(1, push({ "1111." }):play("right:5@5").winner)
  end)

  it("is lost by making the opponent's line, even along with one's own", function()
    assert.equal(2, push({ ".2222", "2...." }):play("up:1@1").winner)
    local game = push({ ".2222", "21111" }):play("up:1@1")
    assert.board({ "22222", "11111" }, game)
    assert.equal(2, game.winner)
  end)
end)
