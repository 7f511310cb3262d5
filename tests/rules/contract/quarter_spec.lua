local function turned(layout)
  return neondrop.game("quarter", { layout = layout }):play("turn")
end

describe("a board that turns a quarter", function()
  it("stands the bottom row up on the left, and lets the discs fall", function()
    assert.board({ "1.....", "2.....", "22...." }, turned({ "2.....", "1.2.2." }))
  end)

  it("lays a column down, with its top to the right", function()
    assert.board({ "112..." }, turned({ "..2...", "..1...", "..1..." }))
  end)

  it("finds a line that the fall closes up, whoever turned the board", function()
    assert.equal(1, turned({ "11.1.1" }).winner)
    assert.equal(2, turned({ "22.2.2" }).winner)
  end)

  it("is a draw when both players only turn it", function()
    local game = neondrop.game("quarter"):play("turn turn turn")
    assert.is_false(game.over)
    assert.is_true(game:play("turn").over)
    assert.is_nil(game.winner)
  end)
end)
