local moves = 0
return {
  on_move = function(game)
    moves = moves + 1
    game:add_score(1, moves)
  end,
}
