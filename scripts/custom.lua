-- Plain rules on a board of the player's choosing. With no hooks, the solver treats it as it does `classic`.

---@param first integer
---@param last integer
---@return integer[]
local function range(first, last)
  local numbers = {}
  for number = first, last do
    table.insert(numbers, number)
  end
  return numbers
end

---@type neondrop.Mod
return {
  api = 2,
  name = { en = "Custom", fr = "Sur mesure" },
  description = {
    en = "Take turns to drop a disc, and be the first to make a line. In the options, you choose the size of "
      .. "the board, the length of a line and the number of players.",
    fr = "Lâchez un jeton tour à tour, et soyez le premier à former une ligne. Dans les options, choisissez la "
      .. "taille de la grille, la longueur d’une ligne et le nombre de joueurs.",
  },
  theme = { ground = "#0c1016", frame = "#d5e4f5", grid = "#46566c", text = "#d5e4f5" },
  options = {
    { name = "columns", label = { en = "Columns", fr = "Colonnes" }, choices = range(2, 24), default = 7 },
    { name = "rows", label = { en = "Rows", fr = "Rangées" }, choices = range(2, 24), default = 6 },
    { name = "win_length", label = { en = "In a row", fr = "À aligner" }, choices = range(2, 10), default = 4 },
    { name = "players", label = { en = "Players", fr = "Joueurs" }, choices = range(1, 6), default = 2 },
    { name = "wrap", label = { en = "Joined edges", fr = "Bords reliés" }, choices = { false, true } },
  },
  configure = function(options)
    local goal = { en = options.win_length .. " in a row", fr = options.win_length .. " alignés" }
    if options.wrap then
      goal = { en = goal.en .. ", round the edge too", fr = goal.fr .. ", même par le bord" }
    end
    return { columns = options.columns, rows = options.rows, win_length = options.win_length,
      players = options.players, wrap = options.wrap, hud = { goal = goal } }
  end,
}
