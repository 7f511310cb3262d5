-- Shaped pieces with stock. The other deals build on this mod.
local trace = require("lib.trace")
local pieces = require("lib.shapes")
pieces[2].stock = 3
pieces[4].stock = 1
pieces[5].stock = 2
return {
  columns = 7,
  rows = 9,
  win_length = false,
  deal = "choose",
  preview = 2,
  pieces = pieces,
  actions = { { name = "skip", aim = "none", stock = 2 } },
  on_move = function(game, move)
    trace.turn(game, move)
    trace.values(game, game:random(100), game:fits({ column = 6 }))
  end,
}
