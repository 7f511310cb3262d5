-- Take a blank cell or one of your own from the edge, and push its row or column into the gap. Your mark goes in at
-- the far end. Five in a row wins, but a move that gives the opponent a line loses.

local ENTRY = { [1] = 1, [-1] = 5 } -- The mark goes in at this row or column, by the direction of the push.

local function push(name, down, across)
  local function allow(game, move)
    local row, column = ENTRY[down] or move.row, ENTRY[across] or move.column
    local on_edge = move.row == 1 or move.row == 5 or move.column == 1 or move.column == 5
    local owner = game:get(move.row, move.column) or game.player
    return on_edge and owner == game.player and (row ~= move.row or column ~= move.column)
  end
  local function play(game, move)
    game:remove(move.row, move.column)
    game:slide(function(row, column)
      local rows, columns = move.row - row, move.column - column
      local behind_gap = rows * across == columns * down and rows * down + columns * across > 0
      if behind_gap then
        return row + down, column + across
      end
    end)
    game:set(ENTRY[down] or move.row, ENTRY[across] or move.column, game.player)
  end
  return { name = name, aim = "cell", allow = allow, play = play }
end

return {
  columns = 5, rows = 5, win_length = 5, repetition = 3,
  pieces = { { name = "cube", stock = 0 } },
  actions = { push("left", 0, -1), push("right", 0, 1), push("up", -1, 0), push("down", 1, 0) },
  on_lines = function(game, lines)
    for _, line in ipairs(lines) do
      if line.player ~= game.player then game:finish(line.player) end
    end
    game:finish(game.player)
  end,
}
