-- The board is rolled into a tube.

---@type neondrop.Mod
return {
  name = { en = "Cylinder", fr = "Cylindre" },
  description = {
    en = "The left and right edges are joined, so a line can run off one side and carry on from the other.",
    fr = "Les bords gauche et droit se rejoignent : une ligne peut sortir d’un côté et continuer de l’autre.",
  },
  wrap = true,
  theme = { ground = "#06160f", frame = "#2bff9a", grid = "#1c7550", text = "#b4f5d6" },
}
