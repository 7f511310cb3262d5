-- `marathon` at its slowest, against the clock. The variable `left` counts down the rows to clear.

local GOAL = 40

local mod = require("marathon")

---@type neondrop.Mod
local changes = {
  name = "Sprint",
  description = {
    en = "Move and rotate the falling pieces to fill whole rows, which vanish. Clear 40 as fast as you can. You "
      .. "can drop a piece at once, or hold one for later.",
    fr = "Déplacez et tournez les pièces pour remplir des rangées, qui s’effacent. Effacez-en 40 au plus vite. "
      .. "Vous pouvez poser une pièce d’un coup, ou en garder une en réserve.",
  },
  options = {},
  theme = { ground = "#140a08", frame = "#ff8a2b", grid = "#6e3d22", text = "#ffd9b8" },
  hud = {
    goal = { en = "40 rows, against the clock", fr = "40 rangées contre la montre" },
    timer = true,
    counters = { { var = "left", label = { en = "Rows left", fr = "Rangées restantes" } } },
  },

  on_start = function(game)
    game:set_var("level", 1)
    game:set_var("left", GOAL)
  end,

  on_turn_end = function(game)
    local left = math.max(GOAL - (game:var("rows") or 0), 0)
    game:set_var("left", left)
    if left == 0 then
      game:finish(game.player)
    end
  end,
}
for key, value in pairs(changes) do
  mod[key] = value
end
return mod
