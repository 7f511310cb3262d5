-- Groups of one kind, and a piece with two slots. The variable `chain` counts the steps of the last move's chain.
local looks = require("jelly_looks")

---@type neondrop.Mod
return {
  api = 2,
  name = { en = "Jelly", fr = "Gelée" },
  description = looks.description, theme = looks.theme, hud = looks.hud, kinds = looks.kinds,
  players = 1, columns = 6, rows = 14, hidden_rows = 2,
  connect = { by = "kind", shape = "group" }, win_length = 4,
  pieces = { { name = "pair", label = { en = "Pair", fr = "Paire" }, kinds = { "red", "green", "blue", "yellow" },
    rotations = { { ".2.", ".1.", "..." }, { "...", ".12", "..." }, { "...", ".1.", ".2." }, { "...", "21.", "..." } },
  } },
  deal = "random", preview = 2, descent = 800, gravity = 0.03, lock = { delay = 500, resets = 8 },
  on_start = function(game) game:set_var("level", 1) end,
  on_move = function(game)
    game:set_var("chain", 0)
    game:collapse() -- The pair falls apart before groups are looked for.
  end,
  on_lines = function(game, groups)
    local chain, popped = (game:var("chain") or 0) + 1, 0
    for _, group in ipairs(groups) do
      popped = popped + #group.cells
      for _, cell in ipairs(group.cells) do
        game:remove(cell.row, cell.column)
      end
    end
    game:collapse()
    game:add_score(game.player, 10 * popped * chain * chain * chain)
    game:set_var("chain", chain)
    game:set_var("best_chain", math.max(chain, game:var("best_chain") or 0))
    game:set_var("popped", (game:var("popped") or 0) + popped)
    game:set_var("level", game:var("popped") // 30 + 1)
    game:set_descent(math.max(120, 4000 // (game:var("level") + 4)))
    if chain > 1 then
      game:say({ en = "Chain ×" .. chain, fr = "Chaîne ×" .. chain })
    end
  end,
}
