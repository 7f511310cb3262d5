-- Each row is a ring. A turn has two halves, and the variable `dropped` is set during the second.

---@param game neondrop.Reader
---@return boolean
local function dropped(game) return game:var("dropped") == true end

---The action that turns a ring. An empty ring is not offered, since turning it would change nothing.
---@param name string
---@param step integer
---@param label neondrop.Text
---@param arrow string
---@return neondrop.Action
local function turn(name, step, label, arrow)
  return { name = name, label = label, aim = "row", skin = { { path = arrow } },
    description = { en = "Pick a row to shift by a step, or pass.", fr = "Visez la rangée à décaler, ou passez." },
    allow = function(game, move)
      if not dropped(game) then return false end
      for column = 1, game.columns do
        if game:get(move.row, column) then return true end
      end
    end,
    play = function(game, move)
      game:slide(function(row, column)
        if row == move.row then return row, (column - 1 + step) % game.columns + 1 end
      end)
      game:collapse()
    end }
end

---@type neondrop.Mod
return {
  api = 2,
  name = { en = "Twist", fr = "Torsion" },
  description = {
    en = "Line up four discs to win. Each turn, drop a disc, then shift one row a step left or right, or pass. "
      .. "Rows are rings: a disc that leaves one side comes in at the other, and lines do too. Discs fall "
      .. "into gaps.",
    fr = "Alignez quatre jetons pour gagner. Lâchez un jeton, puis décalez une rangée d’un cran, ou passez. "
      .. "Les bords se rejoignent, pour les jetons comme pour les lignes. Un jeton sans appui tombe.",
  },
  columns = 6, rows = 5, wrap = true,
  theme = { ground = "#0d1404", frame = "#b4f02e", grid = "#4f6b1c", text = "#e2f7b4" },
  hud = { goal = { en = "4 in a row, round the edge too", fr = "4 alignés, même par le bord" } },
  pieces = { { name = "disc", label = { en = "Disc", fr = "Jeton" },
    description = { en = "First drop a disc.", fr = "Lâchez d’abord un jeton." },
    allow = function(game) return not dropped(game) end } },
  actions = {
    turn("left", -1, { en = "Turn left", fr = "À gauche" }, "M84 50 H16 M42 24 L16 50 L42 76"),
    turn("right", 1, { en = "Turn right", fr = "À droite" }, "M16 50 H84 M58 24 L84 50 L58 76"),
    { name = "pass", label = { en = "Pass", fr = "Passer" }, aim = "none", allow = dropped,
      description = { en = "End your turn without shifting a row.", fr = "Finissez votre tour sans rien décaler." },
      skin = { { path = "M20 52 L42 74 L82 28" } } },
  },
  on_move = function(game, move)
    game:set_var("dropped", move.name == "disc" or nil)
    if dropped(game) then game:set_next(game.player) end
  end,
}
