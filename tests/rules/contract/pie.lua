-- The pie rule. The variable `opening` holds the opening disc's column while it can be taken over.

---@type neondrop.Mod
return {
  actions = {
    {
      name = "swap",
      aim = "none",
      allow = function(game)
        return game:var("opening")
      end,
      play = function(game)
        game:set(game.rows, game:var("opening"), game.player)
      end,
    },
  },
  on_move = function(game, move)
    game:set_var("opening", game.turn == 1 and move.column or nil)
  end,
}
