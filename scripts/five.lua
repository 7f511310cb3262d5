-- Five in a row, between two full columns.

---Fills a column from the bottom up, taking the players in turn.
---@param game neondrop.Game
---@param column integer
---@param first integer Who gets the bottom cell.
local function fill(game, column, first)
  if game:get(game.rows, column) then
    return -- a layout has already started this column
  end
  for height = 0, game.rows - 1 do
    game:set(game.rows - height, column, (first - 1 + height) % game.players + 1)
  end
end

---@type neondrop.Mod
return {
  name = { en = "Five", fr = "Cinq" },
  description = {
    en = "Line up five on a wider board. The two outer columns start full, and their discs count.",
    fr = "Alignez cinq jetons sur une grille plus large. Les deux colonnes du bord sont déjà pleines, et comptent.",
  },
  columns = 9,
  rows = 6,
  win_length = 5,
  theme = { ground = "#061419", frame = "#19d3c5", grid = "#1b6f78", text = "#a9f0ea" },

  on_start = function(game)
    fill(game, 1, 1)
    fill(game, game.columns, 2)
  end,
}
