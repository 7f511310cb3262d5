-- Steering under overhangs, with turns that need a shift, and an action beside the piece.
local trace = require("lib.trace")
return {
  columns = 7,
  rows = 10,
  players = 1,
  win_length = false,
  descent = 250,
  deal = "bag",
  preview = 2,
  pieces = require("tetrominoes"),
  layout = { "##.....", ".......", ".....##", "#......", "#..#..#" },
  actions = {
    {
      name = "sink",
      aim = "none",
      stock = 2,
      play = function(game)
        game:remove_row(game.rows)
      end,
    },
  },
  on_move = function(game, move)
    trace.turn(game, move)
    game:set_descent(1000 / game.turn)
  end,
  on_stuck = function(game)
    if game.turn < 20 then
      for _ = 1, 5 do
        game:remove_row(game:random(game.rows))
      end
    end
  end,
}
