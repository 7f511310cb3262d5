-- The seven pieces of modern falling-blocks games, with the kicks of the Super Rotation System.
-- Rotations go clockwise from the one in which a piece appears. A shift is { rows, columns }, and
-- rows count downward.

---@alias neondrop.SrsKicks table<string, integer[][]>

---Completes the clockwise kicks. Going back tries the same shifts reversed, and a half turn has none.
---@param clockwise integer[][][] From each rotation to the next.
---@return neondrop.SrsKicks
local function kicks(clockwise)
  local all = {}
  for from, shifts in ipairs(clockwise) do
    local to = from % 4 + 1
    local forward, back = {}, {}
    for index, shift in ipairs(shifts) do
      forward[index] = { shift[1], shift[2] }
      back[index] = { -shift[1], -shift[2] }
    end
    all[from .. ">" .. to] = forward
    all[to .. ">" .. from] = back
    all[from .. ">" .. to % 4 + 1] = { { 0, 0 } }
  end
  return all
end

local COMMON = {
  { { 0, 0 }, { 0, -1 }, { -1, -1 }, { 2, 0 }, { 2, -1 } },
  { { 0, 0 }, { 0, 1 }, { 1, 1 }, { -2, 0 }, { -2, 1 } },
  { { 0, 0 }, { 0, 1 }, { -1, 1 }, { 2, 0 }, { 2, 1 } },
  { { 0, 0 }, { 0, -1 }, { 1, -1 }, { -2, 0 }, { -2, -1 } },
}
local LONG = {
  { { 0, 0 }, { 0, -2 }, { 0, 1 }, { 1, -2 }, { -2, 1 } },
  { { 0, 0 }, { 0, -1 }, { 0, 2 }, { -2, -1 }, { 1, 2 } },
  { { 0, 0 }, { 0, 2 }, { 0, -1 }, { -1, 2 }, { 2, -1 } },
  { { 0, 0 }, { 0, 1 }, { 0, -2 }, { 2, 1 }, { -1, -2 } },
}
local STILL = { { { 0, 0 } }, { { 0, 0 } }, { { 0, 0 } }, { { 0, 0 } } }

---A square box, followed by its three quarter turns clockwise.
---@param box string[]
---@return string[][]
local function rotations(box)
  local all = { box }
  for rotation = 2, 4 do
    local before, after = all[rotation - 1], {}
    for row = 1, #box do
      after[row] = ""
      for column = 1, #box do
        after[row] = after[row] .. before[#box + 1 - column]:sub(row, row)
      end
    end
    all[rotation] = after
  end
  return all
end

---@type neondrop.Piece[]
return {
  { name = "I", color = "#2ee6ff", rotations = rotations({ "....", "####", "....", "...." }), kicks = kicks(LONG) },
  { name = "O", color = "#ffe52e", rotations = rotations({ "##", "##" }), kicks = kicks(STILL) },
  { name = "T", color = "#c76bff", rotations = rotations({ ".#.", "###", "..." }), kicks = kicks(COMMON), spin = true },
  { name = "S", color = "#5cff6b", rotations = rotations({ ".##", "##.", "..." }), kicks = kicks(COMMON) },
  { name = "Z", color = "#ff4d6a", rotations = rotations({ "##.", ".##", "..." }), kicks = kicks(COMMON) },
  { name = "J", color = "#4d7dff", rotations = rotations({ "#..", "###", "..." }), kicks = kicks(COMMON) },
  { name = "L", color = "#ff9a3d", rotations = rotations({ "..#", "###", "..." }), kicks = kicks(COMMON) },
}
