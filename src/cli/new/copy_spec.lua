-- `neondrop test MOD_NAME` runs this. When you change a rule, say the new one here.

describe("MOD_NAME", function()
  it("plays an opening", function()
    local game = neondrop.game("MOD_NAME", { seed = 0 })
    game:play("MOVES") -- a number is a drop in that column
    -- A board is written as its bottom rows. A digit there is a player's cell.
    assert.board({
      "ROWS",
    }, game)
  end)

  it("starts with an arrow", function()
    local match = neondrop.match("MOD_NAME") -- the window's own match, with no window
    assert.equal("playing", match:press("up").state)
  end)
end)
