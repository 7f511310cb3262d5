-- The methods that read, from hooks and from `allow`.
local trace = require("lib/trace")
local pieces = require("lib.shapes")
pieces[1].allow = function(game, move)
  local sum = #game:lines() + #game:lines_if(move) + #game:lines_at(game.rows, move.column) + game:score(1)
  return game:fits(move) and (sum + game.turn + move.player + (game:var("last") or 0) + move.column) % 3 ~= 0
end
pieces[3].allow = function(game, move)
  return move.name == "ell" and not move.cells and (move.rotation + move.column + game.player) % 2 == 0 or nil
end
return {
  columns = 7,
  rows = 7,
  win_length = 3,
  pieces = pieces,
  on_lines = trace.lines,
  on_turn_end = function(game, move)
    trace.turn(game, move)
    game:set_var("last", move.column)
    trace.lines(game, game:lines())
    trace.lines(game, game:lines_at(move.cells[1].row, move.cells[1].column))
    trace.lines(game, game:lines_at(0, 99))
    for column = 1, game.columns do
      local built = { column = column, name = "ell", rotation = column % 4 + 1, player = column % 3 }
      trace.values(game, game:fits({ column = column }), game:fits(built))
      trace.lines(game, game:lines_if({ column = column }))
      trace.lines(game, game:lines_if(built))
    end
  end,
}
