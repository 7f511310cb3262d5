-- Fills the board so that player 1 owns columns 1, 3 and 5, and the bottom of column 7.
local FILLING = "1234567" .. "2143657" .. "1234567" .. "2143657" .. "1234567" .. "2143657"

describe("pop 10", function()
  local game

  before_each(function()
    game = neondrop.game("pop10")
  end)

  it("is filled a row at a time, with no pop", function()
    assert.same({ "3", "5", "7" }, game:play("1246"):legal())
    assert.equal(7, #game:play("357"):legal())
  end)

  it("is not won by lines, and has only pops once it is full", function()
    assert.same({ "pop:1", "pop:3", "pop:5", "pop:7" }, game:play(FILLING):legal())
  end)

  it("scores a disc popped out of a line, and that earns another move", function()
    game:play(FILLING):play("pop:1")
    assert.same({ 1, 1 }, { game:score(1), game.player })
    assert.same({ "pop:1", "pop:3", "pop:5", "pop:7" }, game:legal())
  end)

  it("puts any other disc back at the top, which ends the turn", function()
    game:play(FILLING):play("pop:1 pop:7")
    assert.same({ 1, { "1", "7" } }, { game:score(1), game:legal() })
    assert.same({ 2, 1 }, { game:play(1).player, (game:get(1, 1)) })
  end)

  it("is won by the tenth disc kept", function()
    game:play(FILLING):play(("pop:1 pop:3 pop:5 "):rep(3))
    assert.same({ 9, false }, { game:score(1), game.over })
    game:play("pop:7 1"):play("pop:2 pop:7 2")
    assert.equal(1, game:play("pop:1").winner)
  end)
end)
