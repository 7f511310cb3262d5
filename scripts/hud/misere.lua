---@type neondrop.Hud
return { goal = { en = "Four in a row loses", fr = "Quatre alignés, c’est perdu" } }
