-- Order and Chaos. Either player places either sign. Order wins by exactly five alike in a row, whoever placed them,
-- and Chaos wins when the board is full.

local ORDER, CHAOS = 1, 2

return {
  columns = 6,
  rows = 6,
  win_length = 5,
  players = { { name = "Order" }, { name = "Chaos" } },
  kinds = { { name = "cross", mark = "x", text = "X" }, { name = "nought", mark = "o", text = "O" } },
  pieces = {
    { name = "x", aim = "cell", rotations = { { "x" } } },
    { name = "o", aim = "cell", rotations = { { "o" } } },
  },
  connect = { by = "kind" },
  on_lines = function(game, lines)
    for _, line in ipairs(lines) do
      if #line.cells == 5 then
        game:finish(ORDER, { line })
      end
    end
  end,
  on_stuck = function(game)
    game:finish(CHAOS)
  end,
}
