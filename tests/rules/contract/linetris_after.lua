-- Linetris in which lines are checked first.

---@type neondrop.Mod
return { on_turn_end = require("linetris").on_move }
