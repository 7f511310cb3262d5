-- PopOut. A pop that gives both sides a line is the popper's win, which is the engine's own rule.

---@param game neondrop.Reader
---@return boolean
local function board_full(game)
  for column = 1, game.columns do
    if not game:get(1, column) then
      return false
    end
  end
  return true
end

---@type neondrop.Mod
return {
  name = "PopOut",
  description = {
    en = "Drop a disc, or pop one of your own out of the bottom row. Beware: what falls can win for either side.",
    fr = "Lâchez un jeton, ou retirez l’un des vôtres de la rangée du bas. Ce qui tombe peut faire gagner l’autre.",
  },
  theme = { ground = "#150820", frame = "#a24dff", grid = "#5b2f9c", text = "#dcc2ff" },
  repetition = 3,

  actions = {
    {
      name = "pop",
      label = { en = "Pop", fr = "Retrait" },
      description = {
        en = "Take your own disc out of the bottom row. The column falls.",
        fr = "Retirez votre jeton de la rangée du bas. La colonne descend.",
      },
      skin = { { path = "M50 16 V66 M28 46 L50 68 L72 46 M22 84 H78" } },
      allow = function(game, move)
        return game:get(game.rows, move.column) == game.player
      end,
      play = function(game, move)
        game:remove(game.rows, move.column)
        game:collapse(move.column)
      end,
    },
    {
      name = "draw",
      label = { en = "Draw", fr = "Nulle" },
      description = {
        en = "The board is full: end the round with no winner.",
        fr = "La grille est pleine : finissez la manche sans vainqueur.",
      },
      skin = { { path = "M22 38 H78 M22 62 H78" } },
      aim = "none",
      allow = board_full,
      play = function(game)
        game:finish()
      end,
    },
  },
}
