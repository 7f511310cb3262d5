-- After the first move, each player drops two discs a turn, and it takes five to win.

---@type neondrop.Mod
return {
  columns = 9,
  rows = 7,
  win_length = 5,
  on_turn_end = function(game)
    if game.turn % 2 == 0 then
      game:set_next(game.player)
    end
  end,
}
