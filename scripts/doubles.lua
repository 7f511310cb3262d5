-- Two teams of two. Partners have related colours, so that a shared line reads as one.

---@type neondrop.Mod
return {
  api = 2,
  name = { en = "Doubles", fr = "Double" },
  description = {
    en = "Two teams of two take turns to drop a disc: yellow and orange against the two blues. Your discs and "
      .. "your partner’s count together. The first team to line up four wins.",
    fr = "Deux équipes de deux lâchent un jeton tour à tour : jaune et orange contre les deux bleus. Vos "
      .. "jetons comptent avec ceux de votre partenaire. La première à en aligner quatre gagne.",
  },
  columns = 8,
  rows = 7,
  players = {
    { name = "Glouton", color = "#ffe52e", skin = "glouton" },
    { name = "Robot", color = "#2ee6ff", skin = "robot" },
    { name = "Étoile", color = "#ff9a2e", skin = "etoile" },
    { name = "Méduse", color = "#5c9dff", skin = "meduse" },
  },
  teams = { { 1, 3 }, { 2, 4 } },
  connect = { by = "team" },
  theme = { ground = "#180812", frame = "#ff5c9e", grid = "#74304f", text = "#ffd0e2" },
  hud = { goal = { en = "4 in a row as a team", fr = "4 alignés en équipe" } },
}
