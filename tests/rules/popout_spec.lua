local rounds = require("rounds")

---@param layout? string[]
---@param player? integer
---@return neondrop.SpecGame
local function popout(layout, player)
  return neondrop.game("popout", { layout = layout, player = player })
end

describe("popout", function()
  it("is 7 by 6, and is won by dropping four in a row", function()
    local game = popout():play("445566")
    assert.same({ 7, 6, false }, { game.columns, game.rows, game.over })
    assert.equal(1, game:play(7).winner)
  end)

  it("lets a player pop their own discs from the bottom row, and no others", function()
    local layout = { ".1.2...", "12#1..2" }
    assert.same({ "pop:1", "pop:4" }, rounds.legal(popout(layout), "pop"))
    assert.same({ "pop:2", "pop:7" }, rounds.legal(popout(layout, 2), "pop"))
  end)

  it("lets the column fall after a pop, which takes the turn", function()
    local game = popout({ "1......", "22.....", "11....." }):play("pop:1")
    assert.board({ "12.....", "21....." }, game)
    assert.equal(2, game.player)
  end)

  it("lets only that column fall", function()
    assert.board({ "......#", "......." }, popout({ "......#", "1......" }):play("pop:1"))
  end)

  it("is won by a pop that makes a line for the popper", function()
    assert.equal(1, popout({ "1......", "2111...", "1221..." }):play("pop:1").winner)
  end)

  it("is won by the popper if both sides get a line", function()
    local game = popout({ "1......", "2111...", "1222..." }):play("pop:1")
    assert.same({ 1, 2 }, { game.winner, #game.lit })
    assert.equal(2, popout({ "2......", "1222...", "2111..." }, 2):play("pop:1").winner)
  end)

  it("is won by the opponent if only they get a line", function()
    assert.equal(2, popout({ "2......", "1222..." }):play("pop:1").winner)
  end)

  describe("on a full board", function()
    it("goes on: the mover may pop, or claim a draw", function()
      assert.same({ "pop:1", "pop:4", "pop:5", "pop:6", "draw" }, popout():play(rounds.DRAWN):legal())
    end)

    it("ends with no winner when the draw is claimed", function()
      local game = popout():play(rounds.DRAWN):play("draw")
      assert.same({ true }, { game.over, game.winner })
    end)
  end)

  it("offers no draw while any one column has room", function()
    for column = 1, 7 do
      local layout = { ("#"):rep(column - 1) .. "." .. ("#"):rep(7 - column) }
      for row = 2, 6 do
        layout[row] = "#######"
      end
      assert.same({ tostring(column) }, popout(layout):legal())
    end
  end)

  it("is drawn by the third occurrence of a position, and not by the second", function()
    local game = popout():play("1 2 pop:1 pop:2 1 2 pop:1")
    assert.is_false(game.over)
    game:play("pop:2")
    assert.same({ true }, { game.over, game.winner })
  end)

  it("works on another board, for three", function()
    local game = neondrop.game(rounds.built_on("popout", { columns = 4, rows = 2, players = 3 }))
    assert.board({ "23.." }, game:play("1 1 2 pop:1"))
    assert.same({ "pop:1", "pop:3", "draw" }, game:play("331244"):legal())
  end)
end)
