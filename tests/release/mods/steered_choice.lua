-- Steered pieces that the players choose, in boxes of several sizes.
local trace = require("lib.trace")
local pieces = require("lib.shapes")
pieces[6] = { name = "long", stock = 2, rotations = { { "#####" }, { "..#", "..#", "..#", "..#", "..#" } } }
return {
  columns = 6,
  rows = 8,
  win_length = 5,
  descent = 1,
  pieces = pieces,
  layout = { "#...##", "......", ".#....", "......" },
  on_move = trace.move,
}
