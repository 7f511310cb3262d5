-- Asks a mod's function where each cell of a slide goes. One call from Rust for the whole board is
-- much quicker than one for each cell.

local byte = string.byte

---@param where fun(row: integer, column: integer): any, any
---@param cells string A byte for each cell's row, and then one for its column.
---@return table answers Two values for each cell, in the same order. `false` stands for nil.
return function(where, cells)
  local answers = {}
  for index = 1, #cells, 2 do
    local row, column = where(byte(cells, index, index + 1))
    answers[index], answers[index + 1] = row or false, column or false
  end
  return answers
end
