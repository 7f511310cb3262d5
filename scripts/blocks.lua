-- The solo falling-blocks game. The variable `rows` counts the rows cleared.

local FIRST_DESCENT = 800
local ROWS_A_SPEED = 10
-- For one to four rows at once, times the speed.
local POINTS = { 100, 300, 500, 800 }

---@param game neondrop.Game
---@param row integer
---@return boolean
local function is_full(game, row)
  for column = 1, game.columns do
    if not game:get(row, column) then
      return false
    end
  end
  return true
end

---@param rows integer
---@return integer
local function speed_after(rows)
  return rows // ROWS_A_SPEED + 1
end

---@type neondrop.Mod
return {
  name = { en = "Blocks", fr = "Blocs" },
  description = {
    en = "Fill whole rows to clear them and score. It speeds up every ten rows, until a piece has no room.",
    fr = "Remplissez des rangées pour les effacer et marquer. Tout s’accélère toutes les dix rangées.",
  },
  columns = 10,
  rows = 20,
  win_length = false,
  players = 1,
  pieces = require("tetrominoes"),
  deal = "random",
  preview = 1,
  descent = FIRST_DESCENT,
  -- Strong, because keys are ignored while a piece falls after Space.
  gravity = 1,
  theme = { ground = "#070b1a", frame = "#2ec8ff", grid = "#23407e", text = "#bcdcff" },

  on_move = function(game)
    local cleared = 0
    for row = 1, game.rows do
      if is_full(game, row) then
        game:remove_row(row)
        cleared = cleared + 1
      end
    end
    if cleared == 0 then
      return
    end
    local before = game:var("rows") or 0
    game:set_var("rows", before + cleared)
    game:add_score(game.player, (POINTS[cleared] or (200 * cleared)) * speed_after(before))
    local speed = speed_after(before + cleared)
    if speed > speed_after(before) then
      local descent = FIRST_DESCENT
      for _ = 2, math.min(speed, 20) do
        descent = descent * 4 // 5
      end
      game:set_descent(descent)
      game:say({ en = "Speed " .. speed, fr = "Vitesse " .. speed })
    end
  end,
}
