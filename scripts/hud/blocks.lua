---@type neondrop.Hud
return {
  goal = { en = "Fill whole rows", fr = "Remplissez des rangées" },
  score = true,
  counters = { { var = "rows", label = { en = "Rows", fr = "Rangées" } } },
}
