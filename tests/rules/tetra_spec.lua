local rounds = require("rounds")

---@param deal string[]
---@param layout string[]
---@param player? integer
---@return neondrop.SpecGame
local function tetra(deal, layout, player)
  return neondrop.game("tetra", { deal = deal, layout = layout, player = player })
end

---Tetra with points given at the start.
---@param points integer[]
---@return neondrop.SpecGame
local function with_points(points)
  return neondrop.game(rounds.built_on("tetra", {
    players = #points,
    on_start = function(game)
      for player, count in ipairs(points) do
        game:add_score(player, count)
      end
    end,
  }))
end

---@param game neondrop.SpecGame
local function any_move(game)
  game:play(game:legal()[1])
end

describe("tetra", function()
  it("deals the seven pieces to two players", function()
    local dealt = {}
    for seed = 1, 100 do
      dealt[neondrop.game("tetra", { seed = seed }).piece] = true
    end
    assert.same({ S = true, O = true, I = true, Z = true, T = true, J = true, L = true }, dealt)
    assert.equal(2, neondrop.game("tetra").players)
  end)

  it("scores a point a cell for a line, which vanishes and lets the cells above fall", function()
    local game = tetra({ "O" }, { "2.........", "11111....." })
    game:play("6")
    assert.same({ 7, 0 }, { game:score(1), game:score(2) })
    assert.board({ "2....11..." }, game)
  end)

  it("needs six cells for a line", function()
    local game = tetra({ "O" }, { "111......." })
    game:play("4")
    assert.equal(0, game:score(1))
  end)

  it("gives a point for leaving the next piece no room, and sinks half the board", function()
    local tower = {}
    for row = 1, 12 do
      tower[row] = "....##...."
    end
    local game = tetra({ "O", "O" }, tower, 2)
    game:play("5")
    assert.same({ 0, 1, 1 }, { game:score(1), game:score(2), game.player })
    assert.board({ "....22....", "....22....", table.unpack(tower, 1, 5) }, game)
  end)

  it("is won by leading with 24 points after equal turns", function()
    for _, points in ipairs({ { 24, 23 }, { 24, 0, 0 } }) do
      local game = with_points(points)
      for _ = 1, #points do
        assert.is_false(game.over)
        any_move(game)
      end
      assert.equal(1, game.winner)
    end
  end)

  it("goes on below 24 points, and in a tie", function()
    for _, points in ipairs({ { 23, 0 }, { 30, 30 } }) do
      local game = with_points(points)
      any_move(game)
      any_move(game)
      assert.is_false(game.over)
    end
  end)

  it("comes to an end on another board, with any number of players", function()
    for _, players in ipairs({ 1, 3, 6 }) do
      local mod = rounds.built_on("tetra", { columns = 6, rows = 7, win_length = 5, players = players })
      assert.truthy(rounds.play_out(neondrop.game(mod)).winner)
    end
  end)
end)
