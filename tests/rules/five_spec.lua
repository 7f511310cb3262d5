local rounds = require("rounds")

describe("five", function()
  local game

  before_each(function()
    game = neondrop.game("five")
  end)

  it("is 9 by 6, with the outer columns full and their owners alternating upward", function()
    assert.same({ "2.......1", "1.......2", "2.......1", "1.......2", "2.......1", "1.......2" }, game.board)
    assert.equal(1, game.player)
  end)

  it("has room in the seven inner columns only", function()
    assert.same({ "2", "3", "4", "5", "6", "7", "8" }, game:legal())
  end)

  it("is not won by four, and is won by five", function()
    assert.is_false(game:play("33445568").over)
    assert.equal(1, game:play("7").winner)
  end)

  it("counts the starting discs in a line", function()
    assert.equal(1, game:play("2838475").winner)
    assert.same({ "6,1 6,2 6,3 6,4 6,5" }, rounds.cells(game.lit))
  end)

  it("fills the outer columns of another board, for another number of players", function()
    game = neondrop.game(rounds.built_on("five", { columns = 6, rows = 4, players = 3 }))
    assert.same({ "1....2", "3....1", "2....3", "1....2" }, game.board)
  end)

  it("leaves alone a column that a layout has started", function()
    game = neondrop.game("five", { layout = { "#........" } })
    assert.is_nil(game:get(5, 1))
    assert.equal(1, game:get(5, 9))
  end)
end)
