local rounds = require("rounds")
local trials = require("helpers.trials")

local function with_kinds(mod)
  mod = mod or {}
  mod.kinds = {
    { name = "red", mark = "r" },
    { name = "rose", mark = "R", matches = "red" },
    { name = "green", mark = "g" },
    { name = "plain" },
    { name = "star", mark = "s", matches = true },
    { name = "rock", mark = "x", fixed = true, matches = false },
  }
  return mod
end

local function numbered_kinds(count)
  return trials.list(count, function(number)
    return { name = "kind" .. number }
  end)
end

describe("a kind", function()
  it("is never offered", function()
    local game = neondrop.game(with_kinds())
    assert.same({ "1", "2", "3", "4", "5", "6", "7" }, game:legal())
    trials.fails(function() game:play("red:1") end, "no piece or action")
  end)

  it("is never dealt", function()
    local game = neondrop.game(with_kinds({ deal = "bag", preview = 3 }))
    assert.same({ "disc", "disc", "disc", "disc" }, { game.piece, table.unpack(game.upcoming) })
    trials.fails(function() neondrop.game(with_kinds({ deal = "bag" }), { deal = { "red" } }) end, "`red` is a kind")
  end)

  it("has no stock", function()
    trials.fails(function() neondrop.game(with_kinds()):stock(1, "red") end, "`red` is a kind")
  end)

  it("can be one of 64, beside 64 pieces", function()
    local pieces = trials.list(64, function(number) return { name = "piece" .. number } end)
    local game = neondrop.game({ kinds = numbered_kinds(64), pieces = pieces, on_start = function(game)
      game:set(6, 1, 1, "kind64")
      game:set(6, 2, 2, "piece64")
    end })
    assert.same({ 1, "kind64" }, { game:get(6, 1) })
    assert.same({ 2, "piece64" }, { game:get(6, 2) })
  end)

  it("is taken by set and given by get, with an owner", function()
    local game = trials.after(with_kinds(), function(game)
      game:set(6, 1, 2, "red")
      game:set(6, 2, 0, "green")
    end)
    assert.same({ 2, "red" }, { game:get(6, 1) })
    assert.same({ 0, "green" }, { game:get(6, 2) })
  end)

  it("is lost when set is given no name", function()
    local game = trials.after(with_kinds({ layout = { "r......" } }), function(game) game:set(6, 1, 1) end)
    assert.same({ 1, "disc" }, { game:get(6, 1) })
  end)

  it("is neutral in a layout, where the case of its mark matters", function()
    local game = neondrop.game(with_kinds({ layout = { "rR....." } }))
    assert.same({ 0, "red" }, { game:get(6, 1) })
    assert.same({ 0, "rose" }, { game:get(6, 2) })
  end)

  it("is written as its mark in the board, and as its owner in the owners", function()
    local game = trials.after(with_kinds({ layout = { "g1#...." } }), function(game)
      game:set(6, 4, 2, "red")
      game:set(6, 5, 1, "plain")
      game:set(6, 6, 0, "plain")
    end)
    assert.equal("g1#r1#.", game.board[6])
    assert.equal("#1#21#.", game.owners[6])
  end)

  it("stays with a cell that falls", function()
    local mod = with_kinds({ layout = { "r......", "g......", "......." } })
    assert.board({ "r......", "g......" }, trials.after(mod, function(game) game:collapse() end))
  end)

  it("makes no difference to a line by owner", function()
    local game = trials.after(with_kinds({ layout = { "11....." } }), function(game)
      game:set(6, 3, 1, "red")
      game:set(6, 4, 1, "green")
    end)
    assert.equal(1, game.winner)
  end)

  it("is part of the position", function()
    local mod = with_kinds({ repetition = 2, players = 1, layout = { "r......" } })
    mod.actions = { { name = "flip", aim = "none", play = function(game)
      game:set(6, 1, 0, select(2, game:get(6, 1)) == "red" and "green" or "red")
    end } }
    local game = neondrop.game(mod)
    assert.is_false(game:play("flip").over)
    assert.is_true(game:play("flip").over)
  end)

  it("takes a label, a colour, a skin and four characters of text", function()
    local kind = { name = "a", mark = "a", label = { en = "A" }, color = "#f45", skin = "chat", text = "éèàç" }
    assert.board({ "a......" }, neondrop.game({ kinds = { kind }, layout = { "a......" } }))
  end)
end)

describe("a fixed cell", function()
  local LAYOUT = { "1......", ".......", "x......", "2......", "......." }

  it("stays through a collapse, and cells come to rest on it", function()
    for _, column in ipairs({ false, 1 }) do
      local game = trials.after(with_kinds({ layout = LAYOUT }), function(game) game:collapse(column or nil) end)
      assert.board({ "1......", "x......", ".......", "2......" }, game)
    end
  end)

  it("moves with remove_row", function()
    local game = trials.after(with_kinds({ layout = LAYOUT }), function(game) game:remove_row(6) end)
    assert.board({ "1......", ".......", "x......", "2......" }, game)
  end)

  it("moves with slide", function()
    local game = trials.after(with_kinds({ layout = { "x......" } }), function(game)
      game:slide(function(row, column) return row - 1, column + 1 end)
    end)
    assert.board({ ".x.....", "......." }, game)
  end)
end)

describe("matches", function()
  it("false keeps a cell out of its owner's line", function()
    local game = trials.after(with_kinds({ layout = { "111...." } }), function(game) game:set(6, 4, 1, "rock") end)
    assert.is_false(game.over)
    assert.same({}, game:lines())
  end)

  it("false keeps cells of that kind from making a line together", function()
    assert.same({}, neondrop.game(with_kinds({ connect = { by = "kind" }, layout = { "xxxsx.." } })):lines())
  end)

  it("true lets a cell count in a player's line", function()
    assert.equal(1, neondrop.game(with_kinds({ layout = { "11s...." } })):play("4").winner)
  end)

  it("a name counts the cell as that kind, while get keeps its own name", function()
    local game = neondrop.game(with_kinds({ connect = { by = "kind" }, layout = { "RRrR..." } }))
    assert.same({ "6,1 6,2 6,3 6,4" }, rounds.cells(game:lines()))
    assert.equal("red", game:lines()[1].kind)
    assert.same({ 0, "rose" }, { game:get(6, 1) })
  end)

  it("can name a kind that is listed later", function()
    local kinds = { { name = "a", mark = "a", matches = "b" }, { name = "b", mark = "b" } }
    local game = neondrop.game({ kinds = kinds, connect = { by = "kind" }, layout = { "aaaa..." } })
    assert.equal("b", game:lines()[1].kind)
  end)
end)

describe("a cell that is set again", function()
  local function lines_after_setting(name)
    local mod = with_kinds({ layout = { "1111..." }, pieces = { { name = "disc" }, { name = "other" } } })
    mod.on_start = function(game) game:set(6, 4, 1, "green") end
    local seen = trials.reported(mod)
    trials.after(mod, function(game) game:set(6, name == "other" and 1 or 4, 1, name) end)
    return #seen
  end

  it("is checked if its kind changes", function()
    assert.equal(1, lines_after_setting("red"))
  end)

  it("is checked if it loses its kind", function()
    assert.equal(1, lines_after_setting("disc"))
  end)

  it("is not checked if its kind stays", function()
    assert.equal(0, lines_after_setting("green"))
  end)

  it("is not checked if it only changes from one piece to another", function()
    assert.equal(0, lines_after_setting("other"))
  end)
end)

describe("wrong kinds:", function()
  trials.each_refused(it, function(kinds) return { kinds = kinds } end, {
    { "not a list", "red", "`kinds`", "a list" },
    { "one without its braces", { name = "red" }, "`kinds`", "braces" },
    { "a bare name", { "red" }, "`kinds[1]`", "a table" },
    { "65 of them", numbered_kinds(65), "`kinds`", "64" },
    { "no name", { { mark = "r" } }, "`kinds[1]`", "`name`" },
    { "a name with a space", { { name = "dark red" } }, "name", "letters" },
    { "a name used twice", { { name = "a" }, { name = "a" } }, "`kinds[2].name`", "taken" },
    { "a piece's name", { { name = "disc" } }, "`name`", "taken", "piece `disc`" },
    { "a misspelt key", { { name = "a", colour = "#fff" } }, "`colour`", "did you mean `color`" },
    { "a mark used twice", { { name = "a", mark = "r" }, { name = "b", mark = "r" } }, "`mark` of kind `b`", "`a`" },
    { "a mark of two letters", { { name = "a", mark = "ab" } }, "`mark`", "one letter" },
    { "an empty mark", { { name = "a", mark = "" } }, "`mark`", "one letter" },
    { "a digit for a mark", { { name = "a", mark = "7" } }, "`mark`", "one letter" },
    { "a mark outside ASCII", { { name = "a", mark = "é" } }, "`mark`", "one letter" },
    { "a number for a mark", { { name = "a", mark = 7 } }, "`mark`", "one letter" },
    { "five characters of text", { { name = "a", text = "12345" } }, "`text`", "4 characters" },
    { "a table for text", { { name = "a", text = {} } }, "`text`", "a string" },
    { "a word for fixed", { { name = "a", fixed = "yes" } }, "`fixed`", "true or false" },
    { "a bad colour", { { name = "a", color = "red" } }, "`color`", "#rgb" },
    { "a misspelt skin", { { name = "a", skin = "robt" } }, "`skin`", "robot" },
    { "a boolean label", { { name = "a", label = true } }, "`label`", "string" },
    { "a number for matches", { { name = "a", matches = 1 } }, "`matches`", "true, false or the name" },
    { "matching itself", { { name = "a", matches = "a" } }, "`matches`", "itself" },
    { "matching an unknown kind", { { name = "green" }, { name = "a", matches = "gren" } }, "`matches`", "`green`" },
    {
      "a chain of matches",
      { { name = "a", matches = "b" }, { name = "b", matches = "c" }, { name = "c" } },
      "`matches` of kind `a`", "`b`",
    },
  })

  it("an action's name", function()
    trials.refused({ kinds = { { name = "pop" } }, actions = { { name = "pop" } } }, "taken", "action `pop`")
  end)

  it("an unknown mark in a layout", function()
    trials.refused(with_kinds({ layout = { "G......" } }), "`layout`", "'G'", "mark")
  end)

  it("an unknown name given to set", function()
    trials.fails(function()
      trials.after(with_kinds(), function(game) game:set(6, 1, 1, "gren") end)
    end, "game:set", "gren", "did you mean `green`")
  end)

  it("a kind given to drop", function()
    trials.fails(function()
      trials.after(with_kinds(), function(game) game:drop({ name = "red", column = 1 }) end)
    end, "game:drop", "`red` is a kind")
  end)
end)
