-- A disc takes over the rival's disc that it lands on, if one of its own lies under that.

---@type neondrop.Mod
return {
  columns = 9,
  rows = 7,
  win_length = 5,
  on_move = function(game, move)
    local row = move.cells[1].row
    local under = game:get(row + 1, move.column)
    if under and under ~= game.player and game:get(row + 2, move.column) == game.player then
      game:set(row + 1, move.column, game.player)
    end
  end,
}
