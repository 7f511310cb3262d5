-- How `jelly` looks and what it says. Each jelly has its own outline and face, so that colour is never needed.

local WHITE, DARK = "#fff", "#140a24"
local WOBBLE = { 0, 2, 3, 2, 0, -2, -3, -2 }

---Two ellipses as an SVG path, at `x` and at its mirror image.
---@param x number
---@param y number
---@param across number The horizontal radius.
---@param down number The vertical radius.
---@return string
local function eyes(x, y, across, down)
  local half = ("a%g %g 0 1 0"):format(across, down)
  local oval = ("%s %g 0 %s %g 0 Z "):format(half, 2 * across, half, -2 * across)
  return ("M%g %g %s M%g %g %s"):format(x - across, y, oval, 100 - x - across, y, oval)
end

---@param outline string A path in which a number after `~` sways from side to side.
---@param inside neondrop.Color
---@param eye_line number How far down the eyes are.
---@param mouth string
---@return neondrop.Layer[]
local function jelly(outline, inside, eye_line, mouth)
  local frames = {}
  for index, sway in ipairs(WOBBLE) do
    frames[index] = outline:gsub("~(%d+)", function(x)
      return tostring(tonumber(x) + sway)
    end)
  end
  return {
    { frames = frames, period = 900, fill = true, color = inside },
    { frames = frames, period = 900 },
    { path = eyes(36, eye_line, 11, 12.5), fill = true, color = WHITE },
    { path = eyes(37.5, eye_line + 1, 5.5, 6.5), fill = true, color = DARK, follow = 4 },
    { path = mouth, width = 4, color = WHITE },
  }
end

local ROUND = "M~50 6 C~78 6 96 28 96 54 C96 80 78 95 50 95 C22 95 4 80 4 54 C4 28 ~22 6 ~50 6 Z"
local DROP = "M~50 1 C~58 22 95 40 95 68 C95 88 76 96 50 96 C24 96 5 88 5 68 C5 40 ~42 22 ~50 1 Z"
local CUBE = "M~20 8 L~80 8 Q~93 8 ~93 21 L94 81 Q94 94 81 94 H19 Q6 94 6 81 L~7 21 Q~7 8 ~20 8 Z"
local CROWN = "M~8 8 L~32 26 L~50 4 L~68 26 L~92 8 C98 50 92 95 50 95 C8 95 2 50 ~8 8 Z"

---@type neondrop.Mod
return {
  description = {
    en = "Move and rotate the falling pairs. Four or more touching jellies of one colour pop. Those above fall "
      .. "and may pop too, for far more points. The game ends when the third column overflows.",
    fr = "Déplacez et tournez les paires. Quatre gelées d’une couleur qui se touchent éclatent. Les autres "
      .. "tombent et peuvent éclater aussi, pour bien plus de points. La troisième colonne ne doit pas déborder.",
  },
  theme = { ground = "#1c0826", frame = "#8affe0", grid = "#63377d", line = "#ffffff", text = "#d9fff4" },
  hud = {
    goal = { en = "Join 4 of a colour", fr = "Groupez 4 d’une couleur" },
    score = true,
    counters = {
      { var = "level", label = { en = "Level", fr = "Niveau" } },
      { var = "popped", label = { en = "Popped", fr = "Éclatées" } },
      { var = "best_chain", label = { en = "Best chain", fr = "Chaîne max" } },
    },
  },
  kinds = {
    {
      name = "red", mark = "r", label = { en = "Red", fr = "Rouge" }, color = "#ff4560",
      skin = jelly(ROUND, "#8c1230", 45, "M37 70 Q50 83 63 70"),
    },
    {
      name = "green", mark = "g", label = { en = "Green", fr = "Verte" }, color = "#3dff88",
      skin = jelly(DROP, "#0b6e38", 60, "M44 81 Q50 86 56 81"),
    },
    {
      name = "blue", mark = "b", label = { en = "Blue", fr = "Bleue" }, color = "#3fa4ff",
      skin = jelly(CUBE, "#123f96", 42, "M36 73 H64"),
    },
    {
      name = "yellow", mark = "y", label = { en = "Yellow", fr = "Jaune" }, color = "#ffdd33",
      skin = jelly(CROWN, "#8a6a06", 52, "M38 75 Q44 82 50 75 Q56 82 62 75"),
    },
  },
}
