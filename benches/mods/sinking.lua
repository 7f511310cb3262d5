-- A full bottom row disappears, and a round is drawn after 80 moves.

---@type neondrop.Mod
return {
  columns = 8,
  on_turn_end = function(game)
    if game.turn >= 80 then
      game:finish()
    end
    for column = 1, game.columns do
      if not game:get(game.rows, column) then
        return
      end
    end
    game:remove_row(game.rows)
  end,
}
