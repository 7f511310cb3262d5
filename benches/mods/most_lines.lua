-- Lines stay and score, and the most points on a full board win.

local leader = require("leader")

---@type neondrop.Mod
return {
  on_lines = function(game, lines)
    for _, line in ipairs(lines) do
      game:add_score(line.player, 1)
    end
  end,
  on_stuck = function(game)
    game:finish(leader(game))
  end,
}
