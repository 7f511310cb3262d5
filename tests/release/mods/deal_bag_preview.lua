local mod = require("deal_choose")
mod.deal = "bag"
mod.preview = 3
mod.players = 2
return mod
