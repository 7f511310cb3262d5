-- Every way to draw from the round's seed.
local trace = require("lib.trace")
return {
  on_start = function(game)
    trace.values(game, math.random(1000), game:random(1000))
  end,
  on_move = function(game)
    trace.values(game, game:random(1), game:random(6), game:random(1 << 40), game:random(math.maxinteger))
    trace.values(game, string.format("%a", math.random()), math.random(10), math.random(-5, 5), math.random(0))
    trace.values(game, math.random(math.mininteger, math.maxinteger))
  end,
  pieces = {
    {
      name = "disc",
      allow = function(game, move)
        return not pcall(math.random, 2) and not pcall(game.set, game, 1, 1, 1) and move.column ~= game.turn
      end,
    },
  },
}
