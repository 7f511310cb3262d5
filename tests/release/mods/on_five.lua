local mod = require("five")
mod.players = 3
mod.rows = 5
mod.win_length = 4
mod.layout = { "#........" }
return mod
