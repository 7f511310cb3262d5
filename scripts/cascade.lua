-- Lines vanish and score. The variable `chain` counts the clears of the current move.

local TARGET = 12
local STONES = 4

---@param game neondrop.Game
---@return integer? player Who has the most points, unless it is a tie.
local function leader(game)
  local best, tied = 1, false
  for player = 2, game.players do
    if game:score(player) >= game:score(best) then
      best, tied = player, game:score(player) == game:score(best)
    end
  end
  return not tied and best or nil
end

---@type neondrop.Mod
return {
  name = "Cascade",
  description = {
    en = "Lines vanish for a point a disc, and each link of a chain scores more. First to " .. TARGET .. " wins.",
    fr = "Une ligne s’efface et vaut un point par jeton, davantage en chaîne. Le premier à " .. TARGET .. " gagne.",
  },
  columns = 8,
  rows = 7,
  theme = { ground = "#051222", frame = "#21b8ff", grid = "#1b5c8f", text = "#b5e4ff" },

  on_start = function(game)
    for _ = 1, STONES do
      local stone = { column = game:random(game.columns), player = 0 }
      if game:fits(stone) then
        game:drop(stone)
      end
    end
  end,

  on_lines = function(game, lines)
    local chain = (game:var("chain") or 0) + 1
    game:set_var("chain", chain)
    if chain > 1 then
      game:say({ en = "Chain ×" .. chain, fr = "Chaîne ×" .. chain })
    end
    for _, line in ipairs(lines) do
      game:add_score(line.player, #line.cells * chain)
      for _, cell in ipairs(line.cells) do
        game:remove(cell.row, cell.column)
      end
    end
    game:collapse()
  end,

  on_turn_end = function(game)
    game:set_var("chain", nil)
    local best = leader(game)
    if best and game:score(best) >= TARGET then
      game:finish(best)
    end
  end,

  on_stuck = function(game)
    game:finish(leader(game))
  end,
}
