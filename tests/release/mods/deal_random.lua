local mod = require("deal_choose")
mod.deal = "random"
mod.preview = 0
mod.players = 2
return mod
