---@type { description: neondrop.Text, offers?: table<string, neondrop.Text> }
return {
  description = {
    en = "Take turns to drop a disc. The first to line up five, in any direction, wins. The two outer columns "
      .. "start full, and your discs there count in your lines.",
    fr = "Lâchez un jeton tour à tour. Le premier qui en aligne cinq, en tous sens, gagne. Les deux colonnes "
      .. "du bord sont déjà pleines, et vos jetons y comptent.",
  },
}
