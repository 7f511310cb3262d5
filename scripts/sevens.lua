-- Kinds that change into one another, and a slide. `chain` counts the steps of the last move's chain.
local looks = require("sevens_looks")
local NAMES = { "one", "two", "three", "four", "five", "six", "seven" }
local NUMBERS = { one = 1, two = 2, three = 3, four = 4, five = 5, six = 6, seven = 7 }
local SIDES = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } }

---@type fun(game: neondrop.Game, row: integer, column: integer, down: integer, right: integer): integer
local function run_length(game, row, column, down, right)
  local before, after = 1, 1
  while game:get(row - before * down, column - before * right) do before = before + 1 end
  while game:get(row + after * down, column + after * right) do after = after + 1 end
  return before + after - 1
end

---@type fun(game: neondrop.Game): neondrop.Cell[]
local function find_bursts(game)
  local bursts = {}
  for column = 1, game.columns do
    local height = run_length(game, game.rows + 1, column, 1, 0) - 1 -- Counted from just under the floor.
    for row = game.rows - height + 1, game.rows do
      local number = NUMBERS[select(2, game:get(row, column))]
      if number and (number == height or number == run_length(game, row, column, 0, 1)) then
        bursts[#bursts + 1] = { row = row, column = column }
      end
    end
  end
  return bursts
end

---@param game neondrop.Game
local function play_chain(game)
  local bursts = find_bursts(game)
  if #bursts == 0 then return end
  local chain = game:var("chain") + 1
  game:set_var("chain", chain)
  game:set_var("best_chain", math.max(chain, game:var("best_chain") or 0))
  game:add_score(game.player, 7 * #bursts * chain * chain)
  if chain > 1 then game:say({ en = "Chain ×" .. chain, fr = "Chaîne ×" .. chain }) end
  for _, cell in ipairs(bursts) do
    game:remove(cell.row, cell.column)
    for _, side in ipairs(SIDES) do
      local row, column = cell.row + side[1], cell.column + side[2]
      local _, kind = game:get(row, column)
      if kind == "grey" then game:set(row, column, 0, "cracked") end
      if kind == "cracked" then game:set(row, column, 0, NAMES[game:random(#NAMES)]) end
    end
  end
  game:collapse()
  return play_chain(game)
end

---@type neondrop.Mod
return {
  api = 2,
  name = { en = "Sevens", fr = "Les Sept" },
  description = looks.description, theme = looks.theme, hud = looks.hud, kinds = looks.kinds,
  players = 1, columns = 7, rows = 7, win_length = false, deal = "random", preview = 1, gravity = 0.012,
  pieces = { { name = "disc", label = { en = "Disc", fr = "Jeton" }, kinds = NAMES } },
  on_start = function(game)
    game:set_var("level", 1)
    game:set_var("rise_in", 8)
  end,
  on_move = function(game)
    game:set_var("chain", 0)
    game:set_var("rise_in", game:var("rise_in") - 1)
    play_chain(game)
  end,
  on_turn_end = function(game)
    if game:var("rise_in") > 0 then return end
    local overflows = false
    for column = 1, game.columns do overflows = overflows or game:get(1, column) ~= nil end
    game:slide(function(row, column) return row - 1, column end)
    for column = 1, game.columns do game:set(game.rows, column, 0, "grey") end
    if overflows then return game:finish() end
    game:set_var("level", game:var("level") + 1)
    game:set_var("rise_in", math.max(5, 9 - game:var("level")))
    play_chain(game)
  end,
}
