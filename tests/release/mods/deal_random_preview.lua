local mod = require("deal_choose")
mod.deal = "random"
mod.preview = 5
mod.players = 3
return mod
