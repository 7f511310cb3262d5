-- Who wins when a move gives lines to other players, or to several.
return {
  columns = 4,
  rows = 5,
  win_length = 3,
  players = 4,
  on_move = function(game)
    if game.turn % 3 == 0 then
      for row = 1, 3 do
        local owner = game:random(game.players + 1) - 1
        for column = 1, game:random(3) do
          game:set(row + 2, column, owner)
        end
      end
    end
  end,
}
