-- A duel with the seven falling pieces.

---@type neondrop.Mod
return {
  name = "Tetra",
  description = {
    en = "Steer the falling pieces in turn, and line up seven of your own cells. If your piece has no room, you lose.",
    fr = "Guidez les pièces tour à tour et alignez sept de vos cases. Si votre pièce n’a plus de place, vous perdez.",
  },
  columns = 10,
  rows = 14,
  win_length = 7,
  pieces = require("tetrominoes"),
  deal = "random",
  preview = 1,
  descent = 900,
  gravity = 0.03,
  theme = { ground = "#10081e", frame = "#e04dff", grid = "#552a85", text = "#ebc8ff" },

  on_stuck = function(game)
    game:finish((game.player - 2) % game.players + 1)
  end,
}
