-- A narrow board, on which many rows are cleared.
local mod = require("blocks")
mod.columns = 4
mod.deal = "bag"
return mod
