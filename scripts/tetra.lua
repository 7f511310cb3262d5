-- A duel with the seven falling pieces. The variable `last` is who moves last, unless player 1 opens.

local leader = require("leader")

local TARGET = 24

---@type neondrop.Mod
return {
  name = "Tetra",
  description = {
    en = "Take turns to steer a falling piece. Line up six squares of your colour: they vanish, for a point "
      .. "each. Be ahead with " .. TARGET .. " points, after equal turns, to win. You also get a point for "
      .. "playing second, or for leaving the next piece no room.",
    fr = "Guidez une pièce tour à tour. Six cases alignées de votre couleur s’effacent, à un point chacune. "
      .. "Menez avec " .. TARGET .. " points, à tours égaux, pour gagner. Jouer en second ou bloquer la pièce "
      .. "suivante vaut un point.",
  },
  columns = 10,
  rows = 14,
  win_length = 6,
  pieces = require("tetrominoes"),
  deal = "random",
  preview = 1,
  descent = 900,
  gravity = 0.03,
  theme = { ground = "#10081e", frame = "#e04dff", grid = "#552a85", text = "#ebc8ff" },

  -- Equal turns alone leave the opener ahead. This point settles the ties, and evens that out.
  on_start = function(game)
    local last = (game.player - 2) % game.players + 1
    if last ~= game.players then
      game:set_var("last", last)
    end
    if game.players > 1 then
      game:add_score(last, 1)
    end
  end,

  on_lines = function(game, lines)
    for _, line in ipairs(lines) do
      game:add_score(line.player, #line.cells)
      for _, cell in ipairs(line.cells) do
        game:remove(cell.row, cell.column)
      end
    end
    game:collapse()
  end,

  -- Waiting for the last player takes away most of the edge of going first.
  on_turn_end = function(game)
    local winner = game.player == (game:var("last") or game.players) and leader(game, TARGET)
    if winner then
      game:finish(winner)
    end
  end,

  -- Half the board sinks away to make room. If this were worth more, every round would be a race of towers.
  on_stuck = function(game)
    game:add_score((game.player - 2) % game.players + 1, 1)
    for _ = 1, (game.rows + 1) // 2 do
      game:remove_row(game.rows)
    end
  end,
}
