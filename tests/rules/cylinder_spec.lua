local rounds = require("rounds")

describe("cylinder", function()
  local game

  before_each(function()
    game = neondrop.game("cylinder")
  end)

  it("is 7 by 6, for two", function()
    assert.same({ 7, 6, 2 }, { game.columns, game.rows, game.players })
  end)

  it("is won by four across the joined edges, lit from end to end", function()
    assert.is_false(game:play("667711").over)
    assert.equal(1, game:play("2").winner)
    assert.same({ "6,6 6,7 6,1 6,2" }, rounds.cells(game.lit))
  end)

  it("is won by either diagonal across the edges", function()
    game = neondrop.game("cylinder", { layout = { "1#.....", "##....1", "##...1#" } })
    assert.same({ "3,2 4,1 5,7 6,6" }, rounds.cells(game:play(2).lit))
    game = neondrop.game("cylinder", { layout = { ".....#1", "1....##", "#1...##" } })
    assert.same({ "3,6 4,7 5,1 6,2" }, rounds.cells(game:play(6).lit))
  end)

  it("is still won in the middle", function()
    assert.equal(1, game:play("3344556").winner)
  end)

  it("does not join the top to the bottom", function()
    game = neondrop.game("cylinder", { layout = { "1......", "2......", "2......", "1......", "1......" } })
    assert.is_false(game:play(1).over)
  end)

  it("counts no cell of a ring twice", function()
    game = neondrop.game("cylinder", { layout = { "111.111" } }):play(4)
    assert.same({ 1, 7 }, { #game.lit, #game.lit[1].cells })
    assert.is_false(neondrop.game(rounds.built_on("cylinder", { columns = 3 })):play("11223").over)
  end)
end)
