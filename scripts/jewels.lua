-- Lines of one kind, and rotations that cycle a piece's slots. `chain` counts the steps of the last move's chain.
local looks = require("jewels_looks")

---@type neondrop.Mod
return {
  api = 2,
  name = { en = "Jewels", fr = "Joyaux" },
  description = looks.description, theme = looks.theme, hud = looks.hud, kinds = looks.kinds,
  players = 1, columns = 6, rows = 13,
  connect = { by = "kind" }, win_length = 3,
  pieces = { { name = "stack", label = { en = "Stack", fr = "Pile" },
    kinds = { "ruby", "topaz", "emerald", "sapphire", "amethyst", "diamond" },
    rotations = { { "1", "2", "3" }, { "3", "1", "2" }, { "2", "3", "1" } },
  } },
  deal = "random", preview = 1, descent = 900, gravity = 0.03, lock = { delay = 500, resets = 8 },
  on_start = function(game) game:set_var("level", 1) end,
  on_move = function(game) game:set_var("chain", 0) end,
  on_lines = function(game, lines)
    local chain, cleared = (game:var("chain") or 0) + 1, 0
    for _, line in ipairs(lines) do
      for _, cell in ipairs(line.cells) do
        if game:get(cell.row, cell.column) then -- A jewel where two lines cross counts once.
          cleared = cleared + 1
          game:remove(cell.row, cell.column)
        end
      end
    end
    game:collapse()
    game:add_score(game.player, 10 * cleared * chain * (game:var("level") or 1))
    game:set_var("chain", chain)
    game:set_var("best_chain", math.max(chain, game:var("best_chain") or 0))
    game:set_var("jewels", (game:var("jewels") or 0) + cleared)
    game:set_var("level", game:var("jewels") // 30 + 1)
    game:set_descent(math.max(150, 4500 // (game:var("level") + 4)))
    if chain > 1 then
      game:say({ en = "Chain ×" .. chain, fr = "Chaîne ×" .. chain })
    end
  end,
}
