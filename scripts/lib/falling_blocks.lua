-- The chores of `marathon`: finding full rows and a T's corners, and the words for each clear.

local parts = {}

parts.levels = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20 }
parts.labels = { level = { en = "Level", fr = "Niveau" }, rows = { en = "Rows", fr = "Rangées" } }

-- By rotation: where the centre of a T lies from its top left corner, and which way it points.
local T_CENTRES = { { 1, 1 }, { 1, 0 }, { 0, 1 }, { 1, 1 } }
local T_POINTS = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } }

---Counts the filled cells at the corners of a T's centre. The walls and the floor count as filled.
---@param game neondrop.Reader
---@param move neondrop.Move
---@return integer front On the side that it points to.
---@return integer back
function parts.filled_corners(game, move)
  local centre, point = T_CENTRES[move.rotation], T_POINTS[move.rotation]
  local front, back = 0, 0
  for down = -1, 1, 2 do
    for right = -1, 1, 2 do
      local row, column = move.row + centre[1] + down, move.column + centre[2] + right
      if row > game.rows or column < 1 or column > game.columns or game:get(row, column) then
        if down == point[1] or right == point[2] then
          front = front + 1
        else
          back = back + 1
        end
      end
    end
  end
  return front, back
end

---@param game neondrop.Game
---@return integer count
function parts.remove_full_rows(game)
  local count = 0
  for row = 1, game.rows do
    local column = 1
    while game:get(row, column) do
      column = column + 1
    end
    if column > game.columns then
      game:remove_row(row)
      count = count + 1
    end
  end
  return count
end

---@param game neondrop.Reader
---@return boolean
function parts.is_empty(game)
  for row = game.rows, 1, -1 do
    for column = 1, game.columns do
      if game:get(row, column) then
        return false
      end
    end
  end
  return true
end

local WORDS = {
  en = {
    spins = { mini = "Mini T-spin", spin = "T-spin" },
    rows = { "single", "double", "triple" },
    four = "Quad",
    back_to_back = "Back-to-back",
    combo = "Combo ×",
    perfect = "Perfect clear!",
  },
  fr = {
    spins = { mini = "Mini T-spin", spin = "T-spin" },
    rows = { "simple", "double", "triple" },
    four = "Quadruple",
    back_to_back = "Enchaîné",
    combo = "Combo ×",
    perfect = "Grille vide !",
  },
}

---Says what was special about a move, if anything was.
---@param game neondrop.Game
---@param kind "plain"|"mini"|"spin"
---@param cleared integer
---@param is_back_to_back boolean
---@param combo integer How many moves in a row have cleared a row.
---@param is_perfect boolean
function parts.announce(game, kind, cleared, is_back_to_back, combo, is_perfect)
  if kind == "plain" and cleared < 4 and combo < 2 and not is_perfect then
    return
  end
  local text = {}
  for language, words in pairs(WORDS) do
    local said = {}
    local spin = words.spins[kind]
    if spin then
      said[1] = words.rows[cleared] and spin .. " " .. words.rows[cleared] or spin
    elseif cleared >= 4 then
      said[1] = words.four
    end
    said[#said + 1] = is_back_to_back and words.back_to_back or nil
    said[#said + 1] = combo > 1 and words.combo .. (combo - 1) or nil
    said[#said + 1] = is_perfect and words.perfect or nil
    text[language] = table.concat(said, " · ")
  end
  game:say(text)
end

return parts
