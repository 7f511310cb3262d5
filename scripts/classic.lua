-- The default match. Whatever another mod leaves out comes from here.

---@type neondrop.Mod
return {
  name = { en = "Classic", fr = "Classique" },
  description = {
    en = "Take turns to drop a disc. The first to line up four, across, down or diagonally, wins the round.",
    fr = "Lâchez un jeton chacun votre tour. Le premier qui en aligne quatre, en tous sens, gagne la manche.",
  },
  columns = 7,
  rows = 6,
  win_length = 4,
  players = {
    { name = "Glouton", color = "#ffe52e", skin = "glouton" },
    { name = "Fantôme", color = "#ff3fa4", skin = "fantome" },
  },
  pieces = {
    { name = "disc", label = { en = "Disc", fr = "Jeton" } },
  },
  theme = { ground = "#0d0920", frame = "#3d63ff", grid = "#3a3fa8", line = "#eaffff", text = "#b9c2ff" },
}
