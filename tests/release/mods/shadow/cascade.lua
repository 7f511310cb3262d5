-- A file that asks for its own name gets the bundled mod, which does not see the `leader.lua` beside this file.
local mod = require("cascade")
mod.columns = require("leader")
mod.win_length = 3
return mod
