-- One disc in five slips into the column on its right, if that has room.

---@type neondrop.Mod
return {
  pieces = {
    {
      name = "disc",
      play = function(game, move)
        local slipped = { column = move.column + 1 }
        game:drop(game:random(5) == 1 and game:fits(slipped) and slipped or move)
      end,
    },
  },
}
