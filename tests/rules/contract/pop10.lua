-- Pop 10. The board is filled row by row. Then a disc popped out of a line is kept and earns another
-- move, and any other goes back in at the top. `placed` counts the filling; `holding` is a disc to put back.

---@type neondrop.Mod
return {
  pieces = {
    {
      name = "disc",
      allow = function(game, move)
        local row = game.rows - (game:var("placed") or 0) // game.columns
        return game:fits(move) and (game:var("holding") or row > 0 and not game:get(row, move.column))
      end,
      play = function(game, move)
        game:drop(move)
        game:set_var("holding", nil)
        game:set_var("placed", math.min((game:var("placed") or 0) + 1, game.rows * game.columns))
      end,
    },
  },
  actions = {
    {
      name = "pop",
      allow = function(game, move)
        local free = game:var("placed") == game.rows * game.columns and not game:var("holding")
        return free and game:get(game.rows, move.column) == game.player
      end,
      play = function(game, move)
        local kept = #game:lines_at(game.rows, move.column) > 0
        game:remove(game.rows, move.column)
        game:collapse(move.column)
        game:add_score(game.player, kept and 1 or 0)
        game:set_var("holding", not kept or nil)
        game:set_next(game.player)
        if game:score(game.player) == 10 then
          game:finish(game.player)
        end
      end,
    },
  },
  on_lines = function() end,
  on_stuck = function(game)
    game:set_next(game.player % game.players + 1)
  end,
}
