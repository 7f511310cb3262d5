-- Lines that cause lines, across the joined edges, and lines left standing or filled again.
local trace = require("lib.trace")
return {
  columns = 4,
  rows = 6,
  win_length = 3,
  wrap = true,
  on_lines = function(game, lines)
    trace.lines(game, lines)
    local way = game:random(4)
    local cell = lines[#lines].cells[2]
    if way == 1 then
      game:remove(cell.row, cell.column)
      game:set(cell.row, cell.column, lines[#lines].player)
    elseif way == 2 then
      for _, gone in ipairs(lines[1].cells) do
        game:remove(gone.row, gone.column)
      end
      game:collapse()
    elseif way == 3 then
      game:set(cell.row, cell.column, 3 - lines[#lines].player)
    end
  end,
  on_turn_end = function(game, move)
    local owner = game:get(game.rows, move.column)
    if owner and game.turn % 4 == 0 then
      game:set(game.rows, move.column, 3 - owner)
    end
  end,
}
