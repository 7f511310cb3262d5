---@type neondrop.Hud
return { goal = { en = "4 in a row, round the edge too", fr = "4 alignés, même par le bord" } }
