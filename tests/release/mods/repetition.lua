-- A position repeats only when its variables, scores and stock do too.
local function action(name, play, stock)
  return { name = name, aim = "none", play = play, stock = stock }
end
return {
  columns = 1,
  rows = 2,
  win_length = false,
  repetition = 2,
  pieces = { { name = "disc" }, { name = "twin" } },
  actions = {
    action("clear", function(game)
      game:remove_row(2)
    end),
    action("flip", function(game)
      game:set_var("flag", not game:var("flag") or nil)
    end),
    action("point", function(game)
      game:add_score(1, game:score(1) == 0 and 1 or -1)
    end),
    action("roll", function(game)
      game:random(6)
    end),
    action("spend", nil, 2),
  },
}
