local rounds = require("rounds")

local TARGET = 24

---@param options neondrop.SpecOptions
---@param scores? integer[]
---@return neondrop.SpecGame
local function tetra(options, scores)
  return neondrop.game(rounds.scored("tetra", scores), options)
end

---A tower under the place where pieces appear, with room for one square on top.
local TOWER = {}
for row = 1, 12 do
  TOWER[row] = row < 12 and "....#....." or "#...#....."
end

describe("tetra", function()
  it("is 10 by 14, for two", function()
    local game = neondrop.game("tetra")
    assert.same({ 10, 14, 2 }, { game.columns, game.rows, game.players })
  end)

  it("starts the last player with a point", function()
    local game = neondrop.game("tetra")
    assert.same({ 0, 1 }, { game:score(1), game:score(2) })
    game = neondrop.game(rounds.built_on("tetra", { players = 3 }))
    assert.same({ 0, 0, 1 }, { game:score(1), game:score(2), game:score(3) })
    assert.equal(0, neondrop.game(rounds.built_on("tetra", { players = 1 })):score(1))
  end)

  it("draws the seven pieces at random, and shows the next one", function()
    local seen, repeats = {}, 0
    for seed = 1, 70 do
      local game = neondrop.game("tetra", { seed = seed })
      assert.equal(1, #game.upcoming)
      seen[game.piece], repeats = true, repeats + (game.upcoming[1] == game.piece and 1 or 0)
    end
    assert.same({ S = true, O = true, I = true, Z = true, T = true, J = true, L = true }, seen)
    assert.is_true(repeats > 0)
  end)

  it("gives each player a piece in turn, which lands rigid and is theirs", function()
    local game = tetra({ deal = { "T", "O" } })
    assert.equal("O", game:play("1r4").piece)
    assert.board({ "..22......", "..22......", "111.......", ".1........" }, game:play(3))
  end)

  it("is steered by each player as it comes down", function()
    local match = rounds.started("tetra", { deal = { "O", "I" } })
    assert.equal(2, match:wait(match.game.descent + 20).row)
    match:press("left", "space"):wait(600):press("up", "right", "right", "space"):wait(600)
    assert.board({ "...11.....", "...112222." }, match)
  end)

  it("keeps five in a row, and six that are not all one's own", function()
    local game = tetra({ deal = { "I" }, layout = { "21........" } }):play("3r2")
    assert.board({ "211111...." }, game)
    assert.equal(0, game:score(1))
  end)

  it("lets six in a row vanish, once, for a point a cell, and what was above falls", function()
    local game = tetra({ deal = { "I" }, layout = { "2........#", "11........" } }):play("3r2")
    assert.board({ "2........#" }, game)
    assert.same({ 6, 0, false }, { game:score(1), game:score(2), game.over })
  end)

  it("scores a longer line whole, and a line that a fall makes for its owner", function()
    local game = tetra({ deal = { "I" }, layout = { "....222...", "....111222" } }):play("1r2")
    assert.board({}, game)
    assert.same({ 7, 6 }, { game:score(1), game:score(2) })
  end)

  describe("is won by leading with the target", function()
    local options = { deal = { "I", "I" }, layout = { "11......22" } }

    it("only after the last player's turn", function()
      local game = tetra(options, { TARGET - 6 }):play("3r2")
      assert.is_false(game.over)
      assert.equal(1, game:play(1).winner)
    end)

    it("and not with less", function()
      assert.is_false(tetra(options, { TARGET - 7 }):play("3r2 1").over)
    end)

    it("so that the last player can overtake, or tie and go on", function()
      assert.equal(2, tetra(options, { TARGET - 6, TARGET - 5 }):play("3r2 5r2").winner)
      assert.is_false(tetra(options, { TARGET - 6, TARGET - 6 }):play("3r2 5r2").over)
    end)
  end)

  describe("when the next piece has no room", function()
    it("gives a point to whoever left it none, and sinks half the board", function()
      local game = tetra({ deal = { "O", "O" }, layout = TOWER }):play(5)
      assert.same({ 1, 0, 2, false }, { game:score(1), game:score(2), game.player, game.over })
      assert.board({ "....11....", "....11....", table.unpack(TOWER, 1, 5) }, game)
    end)

    it("does so for three players too", function()
      local options = { deal = { "O", "O" }, layout = TOWER, player = 3 }
      local game = neondrop.game(rounds.built_on("tetra", { players = 3 }), options):play(5)
      -- Player 3 opened, so player 2 is the last, and started with the other point.
      assert.same({ 0, 1, 1 }, { game:score(1), game:score(2), game:score(3) })
    end)
  end)

  it("comes to an end on another board, with any number of players", function()
    for _, players in ipairs({ 1, 3, 6 }) do
      local mod = rounds.built_on("tetra", { columns = 6, rows = 7, win_length = 5, players = players })
      assert.truthy(rounds.play_out(neondrop.game(mod)).winner)
    end
  end)
end)
