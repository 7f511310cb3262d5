-- Stones stay where they are put. The free game has no hook or action, which keeps the computer's search fast.
---@type neondrop.Action
local swap = {
  aim = "none", name = "swap", label = { en = "Swap", fr = "Échange" },
  description = {
    en = "As your first move, take the other’s stone.", fr = "À votre premier tour, prenez la pierre adverse.",
  },
  skin = { { path = "M18 36 H82 M66 20 L82 36 L66 52 M82 66 H18 M34 50 L18 66 L34 82" } },
  allow = function(game) return game.turn == 2 end,
  play = function(game)
    for row = 1, game.rows do
      for column = 1, game.columns do
        if game:get(row, column) == game.opener then game:set(row, column, game.player) end
      end
    end
  end,
}

---@type neondrop.Mod
return {
  api = 2,
  name = "Gomoku",
  description = {
    en = "Take turns to put a stone on any free cell, where it stays. The first to line up five or more, "
      .. "across, down or diagonally, wins.",
    fr = "Posez tour à tour une pierre sur une case libre, où elle reste. Le premier qui en aligne cinq ou "
      .. "plus, en tous sens, gagne.",
  },
  win_length = 5,
  pieces = { { name = "stone", label = { en = "Stone", fr = "Pierre" }, aim = "cell" } },
  theme = { ground = "#0f0d0c", frame = "#ffb52e", grid = "#5c5560", text = "#ffe6b0" },
  hud = { goal = { en = "Five in a row", fr = "Cinq pierres alignées" } },
  options = {
    { name = "size", label = { en = "Board", fr = "Plateau" }, choices = { 9, 11, 13, 15, 19 }, default = 15 },
    { name = "opening", label = { en = "Opening", fr = "Ouverture" }, choices = { "free", "swap" },
      labels = { { en = "Free", fr = "Libre" }, { en = "Swap allowed", fr = "Échange permis" } } },
  },
  configure = function(options)
    return { columns = options.size, rows = options.size, actions = options.opening == "swap" and { swap } or nil }
  end,
}
