-- How `jewels` looks and what it says. Each jewel has its own cut, so that colour is never needed.

---A closed SVG path through the corners, drawn toward the centre by `scale`.
---@param corners number[][]
---@param centre number[]
---@param scale number
---@return string
local function polygon(corners, centre, scale)
  local points = {}
  for index, corner in ipairs(corners) do
    local x = centre[1] + (corner[1] - centre[1]) * scale
    local y = centre[2] + (corner[2] - centre[2]) * scale
    points[index] = ("%.1f %.1f"):format(x, y)
  end
  return "M" .. table.concat(points, " L") .. " Z "
end

---A cut stone: a dark body, a bright flat top, and an edge between their corners.
---@param corners number[][]
---@param centre number[]
---@param inside neondrop.Color
---@return neondrop.Layer[]
local function jewel(corners, centre, inside)
  local edges = {}
  for index, corner in ipairs(corners) do
    edges[index] = ("M%g %g L%g %g"):format(corner[1], corner[2], centre[1], centre[2])
  end
  local outline = polygon(corners, centre, 1)
  return {
    { path = outline, fill = true, color = inside },
    { path = table.concat(edges, " "), width = 1.6 },
    { path = polygon(corners, centre, 0.48), fill = true },
    { path = outline, width = 5 },
  }
end

local MIDDLE = { 50, 50 }
local OCTAGON = { { 32, 6 }, { 68, 6 }, { 94, 32 }, { 94, 68 }, { 68, 94 }, { 32, 94 }, { 6, 68 }, { 6, 32 } }
local TRIANGLE = { { 50, 5 }, { 97, 90 }, { 3, 90 } }
local SQUARE = { { 10, 10 }, { 90, 10 }, { 90, 90 }, { 10, 90 } }
local LOZENGE = { { 50, 1 }, { 91, 50 }, { 50, 99 }, { 9, 50 } }
local STAR = {
  { 50, 2 }, { 65, 32 }, { 98, 37 }, { 74, 61 }, { 80, 94 }, { 50, 78 }, { 20, 94 }, { 26, 61 }, { 2, 37 }, { 35, 32 },
}
local BRILLIANT = { { 25, 12 }, { 75, 12 }, { 97, 38 }, { 50, 95 }, { 3, 38 } }

---@type neondrop.Mod
return {
  description = {
    en = "Move the falling stack, and rotate it to reorder its jewels. Three or more alike in a line vanish, "
      .. "even diagonally, and chains score more. The game ends when the third column has no room.",
    fr = "Déplacez la pile, et tournez-la pour permuter ses joyaux. Trois pareils alignés s’effacent, même en "
      .. "diagonale, et les chaînes valent plus. Laissez libre le haut de la troisième colonne.",
  },
  theme = { ground = "#070c28", frame = "#ffe27a", grid = "#34428c", line = "#ffffff", text = "#fff1c2" },
  hud = {
    goal = { en = "Line up 3 alike", fr = "Alignez 3 joyaux pareils" },
    score = true,
    counters = {
      { var = "level", label = { en = "Level", fr = "Niveau" } },
      { var = "jewels", label = { en = "Jewels", fr = "Joyaux" } },
      { var = "best_chain", label = { en = "Best chain", fr = "Chaîne max" } },
    },
  },
  kinds = {
    {
      name = "ruby", mark = "r", label = { en = "Ruby", fr = "Rubis" }, color = "#ff3550",
      skin = jewel(OCTAGON, MIDDLE, "#6e0c1e"),
    },
    {
      name = "topaz", mark = "t", label = { en = "Topaz", fr = "Topaze" }, color = "#ffc21f",
      skin = jewel(TRIANGLE, { 50, 62 }, "#6e4c04"),
    },
    {
      name = "emerald", mark = "e", label = { en = "Emerald", fr = "Émeraude" }, color = "#22f07a",
      skin = jewel(SQUARE, MIDDLE, "#07552b"),
    },
    {
      name = "sapphire", mark = "s", label = { en = "Sapphire", fr = "Saphir" }, color = "#3585ff",
      skin = jewel(LOZENGE, MIDDLE, "#0d2d7a"),
    },
    {
      name = "amethyst", mark = "a", label = { en = "Amethyst", fr = "Améthyste" }, color = "#d957ff",
      skin = jewel(STAR, { 50, 53 }, "#4e1270"),
    },
    {
      name = "diamond", mark = "d", label = { en = "Diamond", fr = "Diamant" }, color = "#d8fbff",
      skin = jewel(BRILLIANT, { 50, 42 }, "#3b5c68"),
    },
  },
}
