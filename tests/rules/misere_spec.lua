local rounds = require("rounds")

describe("misere", function()
  local game

  before_each(function()
    game = neondrop.game("misere")
  end)

  it("is 7 by 6, for two", function()
    assert.same({ 7, 6, 2 }, { game.columns, game.rows, game.players })
  end)

  it("is lost by whoever completes four in a row", function()
    assert.equal(2, game:play("4455667").winner)
    assert.equal(1, neondrop.game("misere"):play("12121232").winner)
  end)

  it("goes on after three", function()
    assert.is_false(game:play("445566").over)
  end)

  it("lights the losing line", function()
    assert.same({ "3,1 4,1 5,1 6,1" }, rounds.cells(game:play("1212121").lit))
  end)

  it("is drawn by a full grid with no line", function()
    assert.is_true(game:play(rounds.DRAWN).over)
    assert.is_nil(game.winner)
  end)

  it("gives the round to the next player when there are three, and to nobody when there is one", function()
    assert.equal(3, neondrop.game(rounds.built_on("misere", { players = 3 })):play("12312312342").winner)
    game = neondrop.game(rounds.built_on("misere", { players = 1 })):play("1111")
    assert.same({ true }, { game.over, game.winner })
  end)
end)
