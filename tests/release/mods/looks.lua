-- Every key that only changes the picture.
local skins = require("skins")
return {
  api = 1,
  name = { en = "Looks", fr = "Allures", de = "Aussehen" },
  description = "All the ways to dress a mod.",
  columns = 14 / 2,
  rows = 5.0,
  gravity = 0.02,
  theme = { ground = "#001018", frame = "#0cf", grid = "#123", line = "#FFFFFF", text = "#abcdef" },
  players = {
    { name = "Ada", color = "#0fc", skin = skins.robot },
    {},
    { name = { en = "Three", fr = "Trois" }, skin = "meduse" },
    {
      skin = {
        { path = "M10 10 L90 90 Q50 0 10 90 Z", fill = true, color = "#f00", width = 3, follow = 4 },
        { pixels = { ".#.", "# #", "0#_" } },
        { frames = { "M0 0 H100", "M0 50 h100 v10" }, period = 250 },
        { frames = { { "#.", ".#" }, { ".#", "#." } } },
      },
    },
  },
  pieces = {
    { name = "coin", label = "Coin", description = { en = "Plain", fr = "Simple" }, skin = "chat", color = "#fa0" },
  },
  actions = {
    { name = "rest", label = { en = "Rest" }, description = "Pass", skin = "etoile", aim = "none", stock = 1 },
  },
}
