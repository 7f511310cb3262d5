---@type { description: neondrop.Text, offers?: table<string, neondrop.Text> }
return {
  description = {
    en = "Take turns to drop a disc, but do not line up four of your own: whoever does loses the round. Leave "
      .. "your opponent no safe column.",
    fr = "Lâchez un jeton tour à tour, mais n’alignez pas quatre des vôtres : qui le fait perd la manche. Ne "
      .. "laissez aucune colonne sûre à l’adversaire.",
  },
}
