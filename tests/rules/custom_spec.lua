local rounds = require("rounds")

local function custom(options)
  return neondrop.game("custom", { options = options })
end

describe("custom", function()
  it("is the classic game unless told otherwise", function()
    local game = custom({})
    assert.same({ 7, 6, 2 }, { game.columns, game.rows, game.players })
    assert.is_false(game:play("445566").over)
    assert.equal(1, game:play("7").winner)
    game = custom({}):play(rounds.DRAWN)
    assert.is_true(game.over)
    assert.is_nil(game.winner)
  end)

  it("takes the board's size from the options", function()
    for _, size in ipairs({ { 2, 24 }, { 24, 2 }, { 4, 4 }, { 20, 20 } }) do
      local game = custom({ columns = size[1], rows = size[2] })
      assert.same(size, { game.columns, game.rows })
    end
  end)

  it("is won by a line of the chosen length, and no shorter", function()
    for length = 2, 10 do
      local game = custom({ rows = 10, win_length = length }):play(("12"):rep(length - 1))
      assert.is_false(game.over)
      assert.equal(1, game:play("1").winner)
    end
  end)

  it("seats one to six players in turn", function()
    assert.board({ "111...." }, custom({ players = 1 }):play("123"))
    assert.board({ "1234561" }, custom({ players = 6 }):play("1234567"))
  end)

  it("joins the edges only when asked", function()
    assert.is_false(custom({}):play("6677112").over)
    assert.equal(1, custom({ wrap = true }):play("6677112").winner)
  end)

  it("refuses a line that is longer than the board", function()
    assert.has_error(function()
      custom({ columns = 3, rows = 3, win_length = 4 })
    end, "win_length")
  end)
end)
