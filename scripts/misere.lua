-- Misère: a line is a loss.

---@type neondrop.Mod
return {
  name = "Misère",
  description = {
    en = "Whoever completes a line loses. Leave your opponent nowhere safe to go.",
    fr = "Qui finit une ligne a perdu. Ne laissez aucun coup sûr à votre adversaire.",
  },
  theme = { ground = "#17070c", frame = "#ff3448", grid = "#7d2236", text = "#ffc4cb" },

  on_lines = function(game, lines)
    local loser = lines[1].player
    game:finish(game.players > 1 and loser % game.players + 1 or nil)
  end,
}
