-- Players who run out of every piece are stuck.
return {
  deal = "bag",
  preview = 2,
  pieces = { { name = "a", stock = 2 }, { name = "b", stock = 1 }, { name = "c", stock = 0 } },
  on_move = function(game, move)
    if move.name == "b" then
      game:set_next(game.player)
    end
  end,
  on_stuck = function(game)
    game:add_score(game.player, 1)
    game:set_next(3 - game.player)
  end,
}
