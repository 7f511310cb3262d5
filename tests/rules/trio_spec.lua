local rounds = require("rounds")

describe("trio", function()
  local game

  before_each(function()
    game = neondrop.game("trio")
  end)

  it("is 9 by 7, for three", function()
    assert.same({ 9, 7, 3 }, { game.columns, game.rows, game.players })
  end)

  it("goes round the three players", function()
    assert.board({ "1231231.." }, game:play("1234567"))
  end)

  it("is won by four in a row, and not by three", function()
    assert.is_false(game:play("123123123").over)
    assert.equal(1, game:play(1).winner)
  end)

  it("can be won by the third player, who gets the point", function()
    local match = rounds.drop(rounds.started("trio"), "129129129349")
    assert.same({ 0, 0, 1 }, match.tally)
  end)
end)
