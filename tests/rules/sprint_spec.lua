local steering = require("helpers.steering")

-- Five Os side by side clear two rows.
local TWO_ROWS = "1 3 5 7 9 "

describe("sprint", function()
  local game

  before_each(function()
    game = neondrop.game("sprint", { deal = steering.repeated("O", 100) })
  end)

  it("has the board, the pieces and the moves of marathon, and no options", function()
    local sprint, marathon = neondrop.game("sprint", { seed = 9 }), neondrop.game("marathon", { seed = 9 })
    assert.same({ marathon.board, marathon.upcoming }, { sprint.board, sprint.upcoming })
    assert.same(marathon:legal(), sprint:legal())
    assert.same({}, sprint.options)
  end)

  it("shows a clock", function()
    assert.is_true(require("sprint").hud.timer)
  end)

  it("counts down from 40 rows", function()
    assert.equal(40, game:var("left"))
    assert.equal(38, game:play(TWO_ROWS):var("left"))
  end)

  it("never speeds up", function()
    assert.equal(1000, game:play(TWO_ROWS:rep(11)).descent)
  end)

  it("is won at 40 rows", function()
    assert.is_false(game:play(TWO_ROWS:rep(19)).over)
    game:play(TWO_ROWS)
    assert.same({ true, 1, 0 }, { game.over, game.winner, game:var("left") })
  end)

  it("is won by a clear that goes past 40", function()
    local deal = { "I", table.unpack(steering.repeated("O", 100)) }
    game = neondrop.game("sprint", { layout = { "....######" }, deal = deal }):play("1 " .. TWO_ROWS:rep(19))
    assert.equal(1, game:var("left"))
    game:play(TWO_ROWS)
    assert.same({ 1, 0 }, { game.winner, game:var("left") })
  end)

  it("is lost at the top of the stack", function()
    game:play(("1 "):rep(11))
    assert.same({ true }, { game.over, game.winner })
  end)

  it("keeps the piece still during a pause", function()
    local match = steering.started("sprint", { deal = { "O" } })
    assert.equal(3, match:press("p"):wait(3000).row)
    assert.equal(4, match:press("p"):wait(1100).row)
  end)
end)
