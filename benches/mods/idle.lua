-- The classic rules, with a hook that keeps them off the plain solver and its bitboards.

---@type neondrop.Mod
return { on_move = function() end }
