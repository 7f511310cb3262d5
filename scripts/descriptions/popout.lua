---@type { description: neondrop.Text, offers?: table<string, neondrop.Text> }
return {
  description = {
    en = "Line up four discs to win. On your turn, either drop a disc or pop one of yours out of the bottom "
      .. "row. The discs above it fall, which can make a line for either player.",
    fr = "Alignez quatre jetons pour gagner. À votre tour, lâchez un jeton, ou retirez l’un des vôtres de la "
      .. "rangée du bas. Ceux du dessus tombent, et peuvent former une ligne pour vous ou pour l’autre.",
  },
  offers = {
    pop = {
      en = "Remove a disc of yours from the bottom row. Those above fall.",
      fr = "Retirez un de vos jetons du bas. Ceux du dessus tombent.",
    },
    draw = {
      en = "When the board is full, end the round with no winner.",
      fr = "Si la grille est pleine, finissez la manche sans vainqueur.",
    },
  },
}
