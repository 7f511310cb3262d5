---@type { description: neondrop.Text, offers?: table<string, neondrop.Text> }
return {
  description = {
    en = "Three players take turns to drop a disc, and the first to line up four wins. Watch the player after "
      .. "you: nobody else can block them in time.",
    fr = "Trois joueurs lâchent un jeton tour à tour, et le premier qui en aligne quatre gagne. Surveillez le "
      .. "joueur suivant : vous êtes le dernier à pouvoir le bloquer.",
  },
}
