-- Four in a row, with a bomb each. Whatever this table leaves out comes from the classic match.
-- Start `neondrop play MOD_NAME`, change something here and save: the game reloads as you play.

-- How far a bomb reaches, in cells. Try 2.
local REACH = 1

---Clears the cells around the place where the bomb lands.
---@param game neondrop.Game
---@param move neondrop.Move
local function explode(game, move)
  game:drop(move)
  local centre = move.cells[1]
  -- Row 1 is the top row. A cell off the board reads as empty.
  for row = centre.row - REACH, centre.row + REACH do
    for column = centre.column - REACH, centre.column + REACH do
      if game:get(row, column) then
        game:remove(row, column)
      end
    end
  end
  -- What stood above falls, and can make a line for either side.
  game:collapse()
  game:say({ en = "Boom!", fr = "Boum !" })
end

---@type neondrop.Mod
return {
  name = "MOD_NAME",
  description = {
    en = "Line up four. Each side has one bomb, which clears the cells around it: Tab picks it.",
    fr = "Alignez quatre jetons. Chaque camp a une bombe, qui vide les cases voisines : Tab la choisit.",
  },
  columns = 7,
  rows = 6,
  win_length = 4,

  -- More to try:
  -- players = 3,
  -- wrap = true, -- lines go on from one edge to the other
  -- layout = { "#.....#" }, -- neutral cells in the bottom row
  -- theme = { frame = "#2bff9a" },

  pieces = {
    { name = "disc", label = { en = "Disc", fr = "Jeton" } },
    {
      name = "bomb",
      label = { en = "Bomb", fr = "Bombe" },
      description = { en = "Clears the cells around it.", fr = "Vide les cases voisines." },
      -- An SVG path in a 100×100 box, drawn as a neon tube.
      skin = { { path = "M22 60 a28 28 0 1 0 56 0 a28 28 0 1 0 -56 0 Z M50 32 V20 Q54 10 70 14" } },
      stock = 1,
      play = explode,
    },
  },
}
