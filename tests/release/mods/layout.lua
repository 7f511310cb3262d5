-- Starting cells that float, are neutral, or are already a line.
local trace = require("lib.trace")
return {
  columns = 8,
  rows = 7,
  layout = { "..#.....", "......2.", ".1......", "1111.#22" },
  on_start = trace.board,
  on_move = function(game, move)
    trace.turn(game, move)
    if game.turn == 12 then
      game:collapse()
    end
  end,
}
