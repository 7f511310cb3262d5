-- A stone captures each pair of enemy stones that it closes in. Five in a row wins, and so do five captured pairs.

local function capture(game, move, down, across)
  local function owner(distance)
    return game:get(move.row + distance * down, move.column + distance * across)
  end
  local enemy = 3 - game.player
  if owner(1) == enemy and owner(2) == enemy and owner(3) == game.player then
    game:remove(move.row + down, move.column + across)
    game:remove(move.row + 2 * down, move.column + 2 * across)
    game:add_score(game.player, 1)
  end
end

return {
  columns = 19,
  rows = 19,
  win_length = 5,
  pieces = { { name = "stone", aim = "cell" } },
  on_move = function(game, move)
    for down = -1, 1 do
      for across = -1, 1 do
        capture(game, move, down, across)
      end
    end
    if game:score(game.player) >= 5 then
      game:finish(game.player)
    end
  end,
}
