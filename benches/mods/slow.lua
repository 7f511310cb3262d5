-- Each move runs a hook of about 2 ms. It reads the whole board, so its result cannot be reused in another position.

local STEPS = 60000

local FORMS = {
  two = { players = 2 },
  three = { players = 3, columns = 9, rows = 7 },
  solo = { players = 1, columns = 10, rows = 20, win_length = false, pieces = require("tetrominoes"), deal = "random" },
}

---@type neondrop.Mod
return {
  api = 2,
  options = { { name = "form", choices = { "two", "three", "solo" } } },
  configure = function(options)
    return FORMS[options.form]
  end,
  on_move = function(game)
    local sum = 0
    for step = 1, STEPS do
      sum = sum + step
    end
    game:lines()
  end,
}
