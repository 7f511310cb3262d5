-- The stock cast, in turn order. A mod's players take from here whatever they leave out.

local classic = require("classic").players --[[@as neondrop.Player[] ]]

---@type neondrop.Player[]
return {
  classic[1],
  classic[2],
  { name = "Robot", color = "#2ee6ff", skin = "robot" },
  { name = "Chat", color = "#5cff6b", skin = "chat" },
  { name = "Étoile", color = "#ff8a2b", skin = "etoile" },
  { name = "Méduse", color = "#b57bff", skin = "meduse" },
}
