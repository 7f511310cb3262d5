---@type neondrop.Hud
return { goal = { en = "First to 8 points", fr = "Le premier à 8 points" }, score = true }
