-- The stock cast. Each is a list of layers in a 100×100 box, as any mod may write.
-- A layer's first frame is the one shown at rest.

local WHITE, DARK = "#fff", "#140a24"

---An ellipse as an SVG path.
---@param x number
---@param y number
---@param across number The horizontal radius.
---@param down? number The vertical radius, the same if absent.
---@return string
local function oval(x, y, across, down)
  local half = ("a%g %g 0 1 0"):format(across, down or across)
  return ("M%g %g %s %g 0 %s %g 0 Z "):format(x - across, y, half, 2 * across, half, -2 * across)
end

---Two ellipses, at `x` and at its mirror image.
---@param x number
---@param y number
---@param across number
---@param down? number
---@return string
local function eyes(x, y, across, down)
  return oval(x, y, across, down) .. oval(100 - x, y, across, down)
end

---A frame for each value.
---@param values number[]
---@param draw fun(value: number): string
---@return string[]
local function frames(values, draw)
  local drawn = {}
  for index, value in ipairs(values) do
    drawn[index] = draw(value)
  end
  return drawn
end

---Frames in which eyes stay open, then close for an instant.
---@param open string
---@param shut string
---@return string[]
local function blink(open, shut)
  return { open, open, open, open, open, open, shut, open }
end

local SWAY = { 0, 0.7, 1, 0.7, 0, -0.7, -1, -0.7 }
local BITE = { 0.46, 0.36, 0.2, 0.07, 0.2, 0.36 }

---A point of the Glouton's jaw, which turns by `angle` about its hinge.
---@param angle number
---@param along number The distance from the hinge.
---@param aside number The distance below the jaw's line.
---@return string
local function jaw(angle, along, aside)
  local cos, sin = math.cos(angle), math.sin(angle)
  return ("%.1f %.1f"):format(45 + along * cos - aside * sin, 58 + along * sin + aside * cos)
end

-- A round little monster with a spiked crest, fangs and an underbite.
local glouton = {
  {
    frames = frames(BITE, function(open)
      local crest = "68 22.5 L64 6 L51 18 L38 6 L33 22 L16 18 L19 34"
      local body = "M45 58 L%s A38 38 0 0 0 %s A38 38 0 0 0 50 94 A38 38 0 0 0 %s Z"
      return body:format(jaw(-open, 42, 0), crest, jaw(open, 44, 0))
    end),
  },
  {
    frames = frames(BITE, function(open)
      local fang = "M%s L%s L%s Z "
      return fang:format(jaw(-open, 21, 2), jaw(-open, 27, 13), jaw(-open, 32, 2))
        .. fang:format(jaw(open, 32, -2), jaw(open, 39, -15), jaw(open, 43, -2))
    end),
    fill = true,
    color = WHITE,
  },
  { path = oval(47, 37, 9.5), fill = true, color = WHITE },
  { path = oval(48.5, 37.5, 4.8), fill = true, color = DARK, follow = 3 },
}

-- A wisp with its arms out, a curling tail and a mouth that says "boo".
local fantome = {
  {
    frames = frames(SWAY, function(sway)
      local arm, tail = 42 + 4 * sway, 87 - 4 * sway
      return ("M23 36 C23 -2 77 -2 77 36 Q77 47 93 %g Q92 57 76 60 "):format(arm)
        .. ("C75 72 72 82 89 %g C62 100 26 92 24 60 Q8 57 7 %g Q23 47 23 36 Z"):format(tail, arm)
    end),
    period = 1400,
  },
  { path = eyes(39.5, 36, 8, 10), fill = true, color = WHITE },
  { path = eyes(40, 37, 4.2, 5.2), fill = true, color = DARK, follow = 3.5 },
  { path = oval(50, 60, 4.5, 6), width = 3.5, follow = 2 },
}

local robot = {
  { path = "M24 29 H76 Q84 29 84 37 V82 Q84 90 76 90 H24 Q16 90 16 82 V37 Q16 29 24 29 Z" },
  { path = "M7 51 V68 M93 51 V68", width = 5 },
  {
    frames = frames(SWAY, function(sway)
      return ("M50 28 L%g 17 "):format(50 + 4 * sway) .. oval(50 + 6 * sway, 11, 4.5)
    end),
    period = 1200,
    width = 4.5,
  },
  { path = "M30 44 h13 v15 h-13 Z M57 44 h13 v15 h-13 Z", fill = true, color = WHITE, follow = 4 },
  {
    frames = {
      "M34 72 v3 M44.7 73 v5 M55.3 73 v5 M66 72 v3",
      "M34 70 v9 M44.7 73 v3 M55.3 71 v7 M66 74 v1",
      "M34 74 v1 M44.7 70 v9 M55.3 73 v3 M66 71 v7",
    },
    period = 1050,
    width = 4,
  },
}

local chat = {
  {
    frames = frames({ 0, 0, 0, 1, 0, 1, 0, 0 }, function(twitch)
      return ("M15 10 L37 28 Q50 24 63 28 L%g %g "):format(85 + 5 * twitch, 10 + 5 * twitch)
        .. "Q90 32 86 47 C94 74 72 89 50 89 C28 89 6 74 14 47 Q10 32 15 10 Z"
    end),
    period = 2400,
  },
  { path = "M24 66 L3 63 M26 73 L6 80 M76 66 L97 63 M74 73 L94 80", width = 2.5 },
  {
    frames = blink(
      "M25 47 Q40 42 43 57 Q27 62 25 47 Z M75 47 Q60 42 57 57 Q73 62 75 47 Z",
      "M25 51 Q34 56 43 55 Q31 62 25 51 Z M75 51 Q66 56 57 55 Q69 62 75 51 Z"
    ),
    period = 2000,
    fill = true,
    color = WHITE,
  },
  { path = eyes(34.5, 52, 2.4, 5.5), fill = true, color = DARK, follow = 2.5 },
  { path = "M39 73 Q45 79 50 70 Q55 79 61 73 M47 66 H53 L50 69 Z", width = 3 },
}

local etoile = {
  {
    frames = frames(SWAY, function(sway)
      local corners = {}
      for corner = 0, 9 do
        local tip = corner % 2 == 0
        local angle = corner * math.pi / 5 + (tip and 0.12 * sway or 0)
        local radius = tip and 46 or 25
        corners[corner + 1] = ("%.1f %.1f"):format(
          50 + radius * math.sin(angle),
          54 - radius * math.cos(angle)
        )
      end
      return "M" .. table.concat(corners, " L") .. " Z"
    end),
    period = 1200,
  },
  {
    frames = blink(eyes(41.5, 49, 3.8, 5.5), oval(41.5, 49, 3.8, 5.5) .. oval(58.5, 50, 4.5, 1.4)),
    period = 2400,
    fill = true,
    color = WHITE,
    follow = 2.5,
  },
  { path = "M42 61 Q50 69 58 61", width = 3.2, follow = 1.5 },
}

local meduse = {
  { path = "M9 48 C9 -5 91 -5 91 48 Q91 55 82 55 H18 Q9 55 9 48 Z" },
  {
    frames = frames(SWAY, function(sway)
      local tentacles = ""
      for index, length in ipairs({ 15, 18, 18, 15 }) do
        local bend = (index <= 2 and -1 or 1) * (6 + 4 * sway)
        local wave = "M%g 57 q%g %g 0 %g t%g %g "
        tentacles = tentacles
          .. wave:format(5 + 18 * index, bend, length / 2, length, bend / 3, length)
      end
      return tentacles
    end),
    period = 1400,
    width = 4.5,
  },
  { path = eyes(36, 33, 6.5, 7.5), fill = true, color = WHITE },
  { path = eyes(36.5, 34, 3.4, 4), fill = true, color = DARK, follow = 2.5 },
  { path = "M45.5 42 Q50 47 54.5 42", width = 2.8 },
}

---@type table<string, neondrop.Layer[]>
local skins = {
  glouton = glouton,
  fantome = fantome,
  robot = robot,
  chat = chat,
  etoile = etoile,
  meduse = meduse,
}

return skins
