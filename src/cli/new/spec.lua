-- `neondrop test MOD_NAME` runs this. When you change a rule, say the new one here.

describe("MOD_NAME", function()
  it("is won by four across", function()
    local game = neondrop.game("MOD_NAME")
    game:play("4455667") -- a digit is a drop in that column
    assert.equal(1, game.winner)
  end)

  it("lets a bomb clear the cells around it", function()
    -- A board is written as its bottom rows. A digit there is a player's disc.
    local game = neondrop.game("MOD_NAME", { layout = { "..2....", "..1....", ".12.21." } })
    game:play("bomb:4")
    assert.board({ ".12..1." }, game)
    assert.equal("Boom!", game.said)
  end)

  it("gives each side one bomb", function()
    local game = neondrop.game("MOD_NAME")
    game:play("bomb:1 bomb:7")
    assert.has_error(function()
      game:play("bomb:4")
    end, "out of stock")
  end)

  it("picks the bomb with Tab", function()
    local match = neondrop.match("MOD_NAME") -- the window's own match, with no window
    match:press("up", "tab", "down") -- start, pick, drop
    match:wait(2000)
    assert.equal(0, match.game:stock(1, "bomb"))
  end)
end)
