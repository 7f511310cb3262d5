-- The modern falling-blocks game. `combo` counts the clears in a row, and `hard` is set after a hard one.

local GOAL, ROWS_A_LEVEL = 150, 10
-- By the rows cleared, from none. All points are times the level.
local POINTS = { plain = { 0, 100, 300, 500, 800 }, mini = { 100, 200, 400 }, spin = { 400, 800, 1200, 1600 } }
local PERFECT_CLEAR = { 800, 1200, 1800, 2000 }
local parts = require("falling_blocks")

---A T that was rotated into place spins if three cells at the corners of its centre are filled.
---@type fun(game: neondrop.Game, move: neondrop.Move): "plain"|"mini"|"spin"
local function kind_of(game, move)
  if move.name ~= "T" or not move.kick then return "plain" end
  local front, back = parts.filled_corners(game, move)
  if front + back < 3 then return "plain" end
  return (front == 2 or move.kick == 5) and "spin" or "mini"
end

---@type fun(game: neondrop.Game, level: integer)
local function set_level(game, level)
  game:set_var("level", level)
  local steps = math.min(level, 19) - 1
  game:set_descent(math.max(1000 * (0.8 - 0.007 * steps) ^ steps, 1000 / 60 / 20))
end

---@type neondrop.Mod
return {
  api = 2,
  name = "Marathon",
  description = {
    en = "Move and rotate the falling pieces to fill whole rows, which vanish. Clear 150 to win, as the pieces "
      .. "speed up. Four rows at once, clears in succession and a T rotated into a gap score most.",
    fr = "Déplacez et tournez les pièces pour remplir des rangées, qui s’effacent. Il en faut 150, de plus en "
      .. "plus vite. Quatre d’un coup, les séries et un T tourné dans un creux rapportent le plus.",
  },
  columns = 10, rows = 24, hidden_rows = 4, win_length = false, players = 1,
  pieces = require("srs"), deal = "bag", preview = 5, hold = true,
  descent = 1000, lock = { delay = 500, resets = 15 }, gravity = 10,
  options = { { name = "level", label = { en = "Starting level", fr = "Niveau de départ" }, choices = parts.levels } },
  theme = { ground = "#080a1e", frame = "#7d6bff", grid = "#2f3180", text = "#cfcaff" },
  hud = {
    goal = { en = "Clear 150 rows", fr = "Effacez 150 rangées" },
    score = true,
    counters = { { var = "level", label = parts.labels.level }, { var = "rows", label = parts.labels.rows } },
  },

  on_start = function(game) set_level(game, game.options.level or 1) end,

  on_move = function(game, move)
    local kind = kind_of(game, move)
    local cleared = parts.remove_full_rows(game)
    local points = POINTS[kind][math.min(cleared + 1, #POINTS[kind])]
    local is_hard = cleared >= 4 or kind ~= "plain"
    local is_back_to_back = cleared > 0 and is_hard and game:var("hard") ~= nil
    local combo = cleared > 0 and (game:var("combo") or 0) + 1 or 0
    local is_perfect = cleared > 0 and parts.is_empty(game)
    game:set_var("combo", combo > 0 and combo or nil)
    if cleared > 0 then
      game:set_var("hard", is_hard or nil)
      game:set_var("rows", (game:var("rows") or 0) + cleared)
      points = (is_back_to_back and points * 3 // 2 or points) + 50 * (combo - 1)
      points = points + (is_perfect and PERFECT_CLEAR[math.min(cleared, 4)] or 0)
    elseif move.cells[#move.cells].row <= game.hidden_rows then
      game:finish() -- The piece has locked wholly above the frame.
    end
    game:add_score(game.player, points * (game:var("level") or 1))
    parts.announce(game, kind, cleared, is_back_to_back, combo, is_perfect)
  end,

  on_turn_end = function(game)
    local rows = game:var("rows") or 0
    if rows >= GOAL then
      game:finish(game.player)
    else
      set_level(game, (game.options.level or 1) + rows // ROWS_A_LEVEL)
    end
  end,
}
