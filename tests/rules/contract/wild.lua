-- Each player has one wild disc, which counts for both sides.

return {
  kinds = { { name = "star", mark = "w", skin = "etoile", color = "#fff", matches = true } },
  pieces = { { name = "disc" }, { name = "wild", rotations = { { "w" } }, stock = 1 } },
}
