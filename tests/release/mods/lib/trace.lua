-- Makes what a hook sees count in the scores, where the record's digests can see it.
-- Only the fields that the release had are read, so a later version is free to add others.

local trace = {}

-- Adds points that depend on each value, on its type and on the order of the values.
function trace.values(game, ...)
  local hash = game:score(game.player) % 1009
  for index = 1, select("#", ...) do
    local value = select(index, ...)
    local text = (math.type(value) or type(value)) .. tostring(value)
    for at = 1, #text do
      hash = (hash * 131 + text:byte(at)) % 1000003
    end
  end
  game:add_score(game.player, hash)
end

function trace.cells(cells)
  local words = {}
  for index, cell in ipairs(cells or {}) do
    words[index] = cell.row .. "," .. cell.column
  end
  return cells and table.concat(words, " ")
end

function trace.lines(game, lines)
  trace.values(game, #lines)
  for _, line in ipairs(lines) do
    trace.values(game, line.player, trace.cells(line.cells))
  end
end

function trace.move(game, move)
  trace.values(game, move.name, move.player, move.column, move.rotation, move.row, trace.cells(move.cells))
end

function trace.fields(game)
  trace.values(game, game.columns, game.rows, game.players, game.player, game.turn, game.over, game.winner)
end

-- Each cell with the name of its piece, and the empty border around the board.
function trace.board(game)
  local words = {}
  for row = 0, game.rows + 1 do
    for column = 0, game.columns + 1 do
      local owner, piece = game:get(row, column)
      words[#words + 1] = owner and owner .. piece or "."
    end
  end
  trace.values(game, table.concat(words))
end

function trace.turn(game, move)
  trace.fields(game)
  trace.move(game, move)
  trace.board(game)
end

return trace
