-- Lines vanish and score. The variable `chain` counts the clears of the current move.

local leader = require("leader")

local TARGET = 8
local STONES = 4

---@type neondrop.Mod
return {
  name = "Cascade",
  description = {
    en = "Drop discs in turn. A line of four vanishes for a point a disc, and lines made by the discs that "
      .. "then fall score more. Be ahead with " .. TARGET .. " points, or when the board is full, to win. "
      .. "Grey stones are nobody’s.",
    fr = "Lâchez un jeton tour à tour. Quatre alignés s’effacent, à un point chacun, et les lignes formées par "
      .. "la chute valent plus. Menez avec " .. TARGET .. " points, ou à grille pleine, pour gagner. Les pierres sont "
      .. "neutres.",
  },
  columns = 7,
  rows = 6,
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
    if game:var("chain") then
      game:set_var("chain", nil)
      local winner = leader(game, TARGET)
      if winner then
        game:finish(winner)
      end
    end
  end,

  -- A full board goes to the leader. In a tie, its bottom row makes room for more.
  on_stuck = function(game)
    local winner = leader(game)
    if winner then
      game:finish(winner)
    else
      game:remove_row(game.rows)
    end
  end,
}
