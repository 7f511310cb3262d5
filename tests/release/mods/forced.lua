-- With both `play` and `allow`, a piece needs no room. With `play` alone, it does.
local function push(game, move)
  game:remove(game.rows, move.column)
  game:collapse(move.column)
  game:drop(move)
end
return {
  columns = 3,
  rows = 3,
  win_length = false,
  pieces = {
    { name = "disc" },
    { name = "roomy", stock = 3, play = push },
    {
      name = "pushy",
      stock = 3,
      play = push,
      allow = function(game, move)
        return game:get(2, move.column)
      end,
    },
  },
}
