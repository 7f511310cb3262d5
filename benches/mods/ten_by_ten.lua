-- The seven pieces on a 10×10 board, dropped straight and with no preview. A row is a point.

---@param game neondrop.Reader
---@param row integer
---@return boolean
local function is_full(game, row)
  for column = 1, game.columns do
    if not game:get(row, column) then
      return false
    end
  end
  return true
end

---@type neondrop.Mod
return {
  players = 1,
  columns = 10,
  rows = 10,
  win_length = false,
  pieces = require("tetrominoes"),
  deal = "random",
  on_move = function(game)
    for row = 1, game.rows do
      if is_full(game, row) then
        game:remove_row(row)
        game:add_score(1, 1)
      end
    end
  end,
}
