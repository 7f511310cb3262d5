-- Kinds that change into one another, and a slide. `chain` counts the steps of the last move's chain.
local looks = require("sevens_looks")
local NAMES = { "one", "two", "three", "four", "five", "six", "seven" }
local SIDES = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } }

---@param game neondrop.Game
---@return neondrop.Cell[]
local function find_bursts(game)
  -- Discs never rest over a hole, so the top of each column tells the length of every row and column.
  local tops, floor, bursts = {}, game.rows + 1, {}
  for column = 1, game.columns do
    tops[column] = floor
    while game:get(tops[column] - 1, column) do tops[column] = tops[column] - 1 end
  end
  for column, top in ipairs(tops) do
    for row = top, floor - 1 do
      local left, right = column, column
      while (tops[left - 1] or floor) <= row do left = left - 1 end
      while (tops[right + 1] or floor) <= row do right = right + 1 end
      local _, kind = game:get(row, column)
      if kind == NAMES[floor - top] or kind == NAMES[right - left + 1] then
        bursts[#bursts + 1] = { row = row, column = column }
      end
    end
  end
  return bursts
end

---@param game neondrop.Game
local function play_chain(game)
  game:collapse() -- It also ends a step of the animation, so what came before is seen first.
  local bursts = find_bursts(game)
  if #bursts == 0 then return end
  local chain = (game:var("chain") or 0) + 1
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
  play_chain(game)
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
    game:set_var("rise_in", (game:var("rise_in") or 8) - 1)
    play_chain(game)
  end,
  on_turn_end = function(game)
    if game:var("rise_in") > 0 then return end
    for column = 1, game.columns do
      if game:get(1, column) then game:finish() end -- The row still rises, to show why the round is lost.
    end
    game:slide(function(row, column) return row - 1, column end)
    for column = 1, game.columns do game:set(game.rows, column, 0, "grey") end
    if game.over then return end
    game:set_var("level", (game:var("level") or 1) + 1)
    game:set_var("rise_in", math.max(5, 8 - game:var("level") // 3))
    play_chain(game)
  end,
}
