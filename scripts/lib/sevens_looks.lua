-- How `sevens` looks and what it says. A disc's outline has as many sides, tips or petals as its number.

local CIRCLE = "M4 50 a46 46 0 1 0 92 0 a46 46 0 1 0 -92 0 Z"
local LEAF = "M7 7 H48 Q93 7 93 52 V93 H52 Q7 93 7 48 Z"

---A closed SVG path around the centre, with a corner at the top.
---@param sides integer
---@param radius number How far out the corners are.
---@param bulge number How far out each side's control point is.
---@param middle number How far down the centre is.
---@return string
local function ring(sides, radius, bulge, middle)
  local path = ("M50 %g"):format(middle - radius)
  for side = 1, sides do
    local halfway, corner = (2 * side - 1) * math.pi / sides, 2 * side * math.pi / sides
    path = path
      .. (" Q%.1f %.1f"):format(50 + bulge * math.sin(halfway), middle - bulge * math.cos(halfway))
      .. (" %.1f %.1f"):format(50 + radius * math.sin(corner), middle - radius * math.cos(corner))
  end
  return path .. " Z"
end

---The inside is dark and plain, so that the number stands out in a small window.
---@param outline string
---@param inside neondrop.Color
---@return neondrop.Layer[]
local function disc(outline, inside)
  return { { path = outline, fill = true, color = inside }, { path = outline, width = 5 } }
end

local GREY = {
  { path = CIRCLE, fill = true, color = "#3a4150" },
  { path = CIRCLE, width = 5 },
  { path = "M24 50 a26 26 0 1 0 52 0 a26 26 0 1 0 -52 0 Z", fill = true, color = "#667084" },
}

local HALVES = "M47 4 L33 32 L55 47 L35 68 L44 96 A46 46 0 0 1 47 4 Z M62 5 A46 46 0 0 1 59 95 L51 71 L74 45 L50 28 Z"
local CRACKED = {
  { path = "M55 6 L42 30 L64 46 L43 70 L51 94", width = 4, color = "#ffd98a" },
  { path = HALVES, fill = true, color = "#3a4150" },
  { path = HALVES, width = 3 },
}

---@type neondrop.Mod
return {
  description = {
    en = "Drop numbered discs. A 3 bursts when it is in an unbroken row or column of exactly three discs, and "
      .. "so on up to 7. Two bursts beside a grey disc uncover its number. Grey rows rise: let nothing go over "
      .. "the top.",
    fr = "Lâchez des jetons chiffrés. Un 3 éclate dans une rangée ou une colonne de trois jetons tout juste, "
      .. "sans trou, et ainsi jusqu’à 7. Deux éclats dévoilent un voisin gris. Des rangées grises montent : "
      .. "rien ne doit déborder.",
  },
  theme = { ground = "#03161b", frame = "#ff9f8c", grid = "#1d5560", line = "#ffffff", text = "#ffe0d8" },
  hud = {
    goal = { en = "Number = row or column length", fr = "Chiffre = longueur de la file" },
    score = true,
    counters = {
      { var = "rise_in", label = { en = "Next row in", fr = "Rangée dans" } },
      { var = "level", label = { en = "Level", fr = "Niveau" } },
      { var = "best_chain", label = { en = "Best chain", fr = "Chaîne max" } },
    },
  },
  kinds = {
    { name = "one", mark = "a", label = "1", text = "1", color = "#3dff88", skin = disc(CIRCLE, "#07331b") },
    { name = "two", mark = "b", label = "2", text = "2", color = "#ffe83d", skin = disc(LEAF, "#383205") },
    {
      name = "three", mark = "c", label = "3", text = "3", color = "#ff9433",
      skin = disc(ring(3, 55, 55, 55), "#3d2006"),
    },
    {
      name = "four", mark = "d", label = "4", text = "4", color = "#ff4560",
      skin = disc("M9 9 H91 V91 H9 Z", "#400b16"),
    },
    {
      name = "five", mark = "e", label = "5", text = "5", color = "#e263ff",
      skin = disc(ring(5, 51, 41, 54), "#340c42"),
    },
    {
      name = "six", mark = "f", label = "6", text = "6", color = "#2fe6ff",
      skin = disc(ring(6, 50, 43, 50), "#06323b"),
    },
    {
      name = "seven", mark = "g", label = "7", text = "7", color = "#6684ff",
      skin = disc(ring(7, 39, 61, 50), "#121c52"),
    },
    { name = "grey", mark = "x", label = { en = "Grey", fr = "Gris" }, color = "#8f99ad", skin = GREY },
    { name = "cracked", mark = "y", label = { en = "Cracked", fr = "Fêlé" }, color = "#8f99ad", skin = CRACKED },
  },
}
