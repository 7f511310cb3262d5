local mod = require("deal_choose")
mod.deal = "bag"
mod.preview = 0
mod.players = 5
return mod
