-- Each way to call `finish`, from each hook.
local trace = require("lib.trace")
local function finish(game, hook)
  trace.values(game, hook)
  if game:var("hook") ~= hook or game.turn < 6 then
    return
  end
  local way = game:var("way")
  if way == 1 then
    game:finish()
  elseif way == 2 then
    game:finish(game:random(2))
  elseif way == 3 then
    game:finish(nil, game:lines())
  else
    game:finish(2, { { player = 1, cells = { { row = 4, column = 2 }, { row = 1, column = 1 } } } })
  end
  trace.fields(game)
  game:finish(1)
  trace.fields(game)
end
local function hook(number)
  return function(game)
    finish(game, number)
  end
end
return {
  columns = 3,
  rows = 4,
  win_length = 2,
  pieces = {
    {
      name = "disc",
      play = function(game, move)
        game:drop(move)
        finish(game, 1)
      end,
    },
  },
  on_start = function(game)
    game:set_var("hook", game:random(5))
    game:set_var("way", game:random(4))
  end,
  on_move = hook(2),
  on_lines = hook(3),
  on_turn_end = hook(4),
  on_stuck = hook(5),
}
