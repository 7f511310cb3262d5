local rounds = require("rounds")

---Cascade from a layout, with these points in place of the stones.
---@param layout string[]
---@param points? integer[]
---@return neondrop.SpecGame
local function cascade(layout, points)
  return neondrop.game(rounds.built_on("cascade", {
    layout = layout,
    on_start = function(game)
      for player, count in ipairs(points or {}) do
        game:add_score(player, count)
      end
    end,
  }))
end

local FIVE_IN_REACH = { "2......", "#22....", "#11.11." }
local NEARLY_FULL = { ".######", "#######", "#######", "#######", "#######", "#######" }

describe("cascade", function()
  it("starts with four neutral cells, placed by chance", function()
    local starts = {}
    for seed = 1, 20 do
      local game, stones = neondrop.game("cascade", { seed = seed }), {}
      for row = 1, game.rows do
        for column = 1, game.columns do
          stones[#stones + 1] = game:get(row, column) == 0 and column or nil
        end
      end
      assert.equal(4, #stones)
      starts[#starts + 1] = table.concat(stones)
    end
    assert.is_not.equal(starts[1], starts[2])
  end)

  it("scores a point a disc for a line, which vanishes and lets the discs above fall", function()
    local game = cascade(FIVE_IN_REACH)
    game:play("4")
    assert.same({ 5, 0 }, { game:score(1), game:score(2) })
    assert.board({ "2......", "#......", "#22...." }, game)
  end)

  it("scores each link of a chain more, for the line's owner, and starts afresh each move", function()
    local game = cascade({ "..22...", ".11122#", "#######" })
    game:play("1")
    assert.same({ 4, 8 }, { game:score(1), game:score(2) })
    assert.is_nil(game:var("chain"))
  end)

  it("is won by leading with 12 points", function()
    assert.equal(1, cascade(FIVE_IN_REACH, { 7, 11 }):play("4").winner)
    assert.is_false(cascade(FIVE_IN_REACH, { 6, 0 }):play("4").over)
    assert.is_false(cascade(FIVE_IN_REACH, { 7, 12 }):play("4").over)
  end)

  it("is won by leading on a full board", function()
    assert.equal(2, cascade(NEARLY_FULL, { 0, 4 }):play("1").winner)
  end)

  it("takes away the bottom row of a full board in a tie", function()
    local game = cascade(NEARLY_FULL, { 4, 4 }):play("1")
    assert.same({ false, 2 }, { game.over, game.player })
    assert.board({ "1######", table.unpack(NEARLY_FULL, 3) }, game)
  end)

  it("comes to an end on another board, with any number of players", function()
    for _, players in ipairs({ 1, 3, 6 }) do
      local mod = rounds.built_on("cascade", { columns = 9, rows = 4, players = players })
      assert.truthy(rounds.play_out(neondrop.game(mod)).winner)
    end
  end)
end)
