-- In place of a drop, a player may turn the board a quarter clockwise. The discs then fall.

return {
  columns = 6,
  rows = 6,
  repetition = 3,
  actions = {
    {
      name = "turn",
      aim = "none",
      play = function(game)
        game:slide(function(row, column)
          return column, game.rows + 1 - row
        end)
        game:collapse()
      end,
    },
  },
}
