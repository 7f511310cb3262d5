-- The methods that write, each as an action.
local trace = require("lib.trace")
local function action(name, aim, play)
  return { name = name, aim = aim, play = play, stock = 4 }
end
local VALUES = { 7, -2 ^ 40, math.maxinteger, true, false, "", "text é", "12" }
return {
  columns = 5,
  rows = 6,
  win_length = 3,
  pieces = { { name = "disc" }, { name = "bar", rotations = { { "##" }, { "#", "#" } } }, { name = "gem", stock = 0 } },
  actions = {
    action("paint", "column", function(game, move)
      game:set(game:random(game.rows), move.column, game:random(3) - 1, game:random(2) == 1 and "gem" or nil)
    end),
    action("dig", "column", function(game, move)
      game:remove(game.rows - game:random(2) + 1, move.column)
    end),
    action("settle", nil, function(game, move)
      game:collapse(move.column)
    end),
    action("quake", "none", function(game)
      game:collapse()
    end),
    action("cut", "none", function(game)
      game:remove_row(game:random(game.rows))
    end),
    action("own", "column", function(game, move)
      if game:fits(move) then
        game:drop(move)
      end
    end),
    action("gift", "column", function(game, move)
      local gift = { column = move.column, name = "bar", rotation = 2, player = game:random(3) - 1 }
      if game:fits(gift) then
        game:drop(gift)
        trace.values(game, trace.cells(gift.cells))
      end
    end),
    action("fine", "none", function(game)
      game:add_score(3 - game.player, -5000000)
      game:say("Fined")
      game:say({ en = "Fined", fr = "Amende" })
    end),
    { name = "pass", aim = "none", stock = 1 },
    { name = "wait", stock = 1 },
  },
  on_lines = trace.lines,
  on_move = function(game, move)
    game:set_var("v" .. game:random(3), VALUES[game:random(#VALUES + 2)])
    trace.values(game, game:var("v1"), game:var("v2"), game:var("v3"), game:var("never"))
    trace.turn(game, move)
  end,
}
