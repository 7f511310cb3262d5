-- The pieces dealt and the bag are part of a position.
return {
  columns = 1,
  rows = 2,
  players = 1,
  win_length = false,
  repetition = 3,
  deal = "bag",
  preview = 1,
  pieces = { { name = "a" }, { name = "b" }, { name = "c" } },
  on_move = function(game)
    game:remove_row(2)
  end,
}
