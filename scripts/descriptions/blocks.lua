---@type { description: neondrop.Text, offers?: table<string, neondrop.Text> }
return {
  description = {
    en = "Move and rotate the falling pieces to fill whole rows. Full rows vanish and score, more if several go "
      .. "at once. It speeds up every ten rows, and ends when a piece has no room.",
    fr = "Déplacez et tournez les pièces pour remplir des rangées. Elles s’effacent et marquent, surtout à "
      .. "plusieurs. Tout s’accélère toutes les dix rangées, jusqu’à ce qu’une pièce ne passe plus.",
  },
}
