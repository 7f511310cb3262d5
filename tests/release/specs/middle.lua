-- A mod beside the specs.
return {
  on_move = function(game, move)
    if move.column == 4 then
      game:add_score(game.player, 1)
      game:set_var("last", game.turn)
      game:say({ en = "Middle", fr = "Milieu" })
    elseif move.column == 7 then
      error("no sevens")
    end
  end,
}
