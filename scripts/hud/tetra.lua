---@type neondrop.Hud
return { goal = { en = "Lead with 24 points", fr = "Menez avec 24 points" }, score = true }
