---@type { description: neondrop.Text, offers?: table<string, neondrop.Text> }
return {
  description = {
    en = "Take turns to drop a disc, and line up four to win. The left and right edges are joined, so a line "
      .. "can leave by one side and carry on from the other.",
    fr = "Lâchez un jeton tour à tour, et alignez-en quatre pour gagner. Les bords gauche et droit se "
      .. "rejoignent : une ligne peut sortir d’un côté et continuer de l’autre.",
  },
}
