-- A full bottom row vanishes before lines are checked, so a line in it comes too late.

---@type neondrop.Mod
return {
  on_move = function(game)
    for column = 1, game.columns do
      if not game:get(game.rows, column) then
        return
      end
    end
    game:remove_row(game.rows)
  end,
}
