---@type { description: neondrop.Text, offers?: table<string, neondrop.Text> }
return {
  description = {
    en = "Take turns to drop a disc, and line up four to win. You also have four special discs, each usable "
      .. "once a round: an anvil, a double, a wall and a bomb. Pick one under the board.",
    fr = "Lâchez un jeton tour à tour, et alignez-en quatre pour gagner. Vous avez aussi quatre jetons "
      .. "spéciaux, un de chaque par manche : enclume, double, mur et bombe. Choisissez sous la grille.",
  },
  offers = {
    anvil = {
      en = "Destroys every disc in its column, and lands at the bottom.",
      fr = "Détruit tous les jetons de sa colonne, et se pose au fond.",
    },
    double = {
      en = "Drop it, then play again with a plain disc.",
      fr = "Lâchez-le, puis rejouez avec un jeton simple.",
    },
    wall = {
      en = "Drop it, then a plain disc. Neither may make four in a row.",
      fr = "Lâchez-le, puis un jeton simple. Aucun ne doit en aligner quatre.",
    },
    bomb = {
      en = "Drop it, then destroy an opponent’s disc in the bottom row.",
      fr = "Lâchez-la, puis détruisez un jeton adverse de la rangée du bas.",
    },
    blast = {
      en = "After a bomb, pick the opponent’s bottom disc to destroy.",
      fr = "Après une bombe, visez le jeton adverse du bas à détruire.",
    },
  },
}
