-- Three players.

---@type neondrop.Mod
return {
  name = "Trio",
  description = {
    en = "Three players share a larger board. Someone has to block the next player: will it be you?",
    fr = "Trois joueurs sur une grille plus grande. Quelqu’un doit bloquer le suivant : est-ce que ce sera vous ?",
  },
  columns = 9,
  rows = 7,
  players = 3,
  theme = { ground = "#0b0b1c", frame = "#8f7bff", grid = "#453f92", text = "#d2ccff" },
}
