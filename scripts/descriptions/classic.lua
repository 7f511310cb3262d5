---@type { description: neondrop.Text, offers?: table<string, neondrop.Text> }
return {
  description = {
    en = "Take turns to drop a disc into a column. The first to line up four of their own, across, down or "
      .. "diagonally, wins the round.",
    fr = "Lâchez tour à tour un jeton dans une colonne. Le premier qui aligne quatre des siens, en ligne, en "
      .. "colonne ou en diagonale, gagne la manche.",
  },
}
