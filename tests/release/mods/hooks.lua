-- The order of the hooks, and what each of them is given.
local trace = require("lib.trace")
return {
  columns = 5,
  rows = 5,
  win_length = 3,
  players = 3,
  pieces = {
    {
      name = "disc",
      play = function(game, move)
        trace.move(game, move)
        move.mark = game.turn
        game:drop(move)
        trace.move(game, move)
      end,
    },
    { name = "plain" },
  },
  on_start = function(game)
    trace.fields(game)
    game:set_next(game:random(3))
    trace.fields(game)
  end,
  on_move = function(game, move)
    trace.values(game, "move", move.mark)
    trace.turn(game, move)
    move.seen = true
  end,
  on_lines = function(game, lines)
    trace.fields(game)
    trace.lines(game, lines)
  end,
  on_turn_end = function(game, move)
    trace.values(game, "end", move.mark, move.seen)
    trace.move(game, move)
    if game:random(5) == 1 then
      game:set_next(game:random(game.players))
    end
  end,
  on_stuck = function(game)
    trace.fields(game)
    local visits = (game:var("visits") or 0) + 1
    game:set_var("visits", visits)
    if visits == 1 then
      game:remove_row(game.rows)
    elseif visits == 2 then
      game:remove(game.rows, 2)
      game:collapse(2)
      game:set_next(game.player % 3 + 1)
    else
      game:set_next(game:random(3))
    end
  end,
}
