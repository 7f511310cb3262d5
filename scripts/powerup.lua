-- Four special discs each. The variable `owed` names the disc whose follow-up the player must now make.

---@param game neondrop.Reader
---@param move neondrop.Move
---@return boolean
local function free_turn(game, move)
  return not game:var("owed") and game:fits(move)
end

---@param game neondrop.Reader
---@param move neondrop.Move
---@return boolean
local function makes_no_line(game, move)
  return #game:lines_if(move) == 0
end

local FOLLOWED = { double = true, wall = true, bomb = true }

---@type neondrop.Mod
return {
  name = { en = "Power Up", fr = "Pouvoirs" },
  description = {
    en = "Each side has four special discs for the round: an anvil, a double, a wall and a bomb. Tab picks one.",
    fr = "Chaque camp a quatre jetons spéciaux par manche : enclume, double, mur et bombe. Tab en choisit un.",
  },
  theme = { ground = "#190b08", frame = "#ff6a2b", grid = "#8a3b22", text = "#ffd2b8" },

  pieces = {
    {
      name = "disc",
      label = { en = "Disc", fr = "Jeton" },
      allow = function(game, move)
        local owed = game:var("owed")
        return owed ~= "bomb" and (owed ~= "wall" or makes_no_line(game, move))
      end,
    },
    {
      name = "anvil",
      label = { en = "Anvil", fr = "Enclume" },
      description = { en = "Crushes its whole column.", fr = "Écrase toute sa colonne." },
      skin = { { path = "M10 28 H88 V44 Q64 46 64 62 L76 78 H28 L40 62 Q40 48 26 44 Q14 40 10 28 Z" } },
      stock = 1,
      allow = free_turn,
      play = function(game, move)
        for row = 1, game.rows do
          game:remove(row, move.column)
        end
        game:drop(move)
      end,
    },
    {
      name = "double",
      label = "Double",
      description = { en = "Drop a plain disc right after it.", fr = "Rejouez aussitôt un jeton simple." },
      skin = { { path = "M10 62 a26 26 0 1 0 52 0 a26 26 0 1 0 -52 0 Z M39 32 a26 26 0 1 1 29 32" } },
      stock = 1,
      allow = free_turn,
    },
    {
      name = "wall",
      label = { en = "Wall", fr = "Mur" },
      description = {
        en = "Drop a plain disc right after it. Neither may complete a line.",
        fr = "Rejouez aussitôt un jeton simple. Aucun des deux ne peut finir une ligne.",
      },
      skin = { { path = "M14 20 H86 V80 H14 Z M14 40 H86 M14 60 H86 M50 20 V40 M32 40 V60 M68 40 V60 M50 60 V80" } },
      stock = 1,
      allow = function(game, move)
        return free_turn(game, move) and makes_no_line(game, move)
      end,
    },
    {
      name = "bomb",
      label = { en = "Bomb", fr = "Bombe" },
      description = {
        en = "Then blast an opponent's disc out of the bottom row.",
        fr = "Faites ensuite sauter un jeton adverse de la rangée du bas.",
      },
      skin = {
        { path = "M16 60 a29 29 0 1 0 58 0 a29 29 0 1 0 -58 0 Z M60 34 Q66 16 80 20" },
        { path = "M84 8 V14 M90 20 H95 M86 27 L89 32", color = "#fff", width = 4 },
      },
      stock = 1,
      allow = free_turn,
    },
  },

  actions = {
    {
      name = "blast",
      label = { en = "Blast", fr = "Explosion" },
      description = {
        en = "Pick an opponent's disc in the bottom row.",
        fr = "Choisissez un jeton adverse dans la rangée du bas.",
      },
      skin = { { path = "M50 10 L59 36 L86 24 L70 48 L92 64 L63 65 L60 92 L45 69 L20 84 L31 57 L8 42 L38 39 Z" } },
      allow = function(game, move)
        local owner = game:get(game.rows, move.column) or 0
        return game:var("owed") == "bomb" and owner ~= 0 and owner ~= game.player
      end,
      play = function(game, move)
        game:remove(game.rows, move.column)
        game:collapse(move.column)
      end,
    },
  },

  on_move = function(game, move)
    game:set_var("owed", FOLLOWED[move.name] and move.name or nil)
    if FOLLOWED[move.name] then
      game:set_next(game.player)
    end
  end,

  -- A follow-up that is impossible is skipped.
  on_stuck = function(game)
    if game:var("owed") then
      game:set_var("owed", nil)
      game:set_next(game.player % game.players + 1)
    end
  end,
}
