local rounds = require("rounds")
local trials = require("helpers.trials")

local STONE = { name = "stone", aim = "cell" }
local ELL = { name = "ell", aim = "cell", rotations = { { "...", "..#", ".##" }, { "###" } } }

local function note(game, move)
  game:set_var("aim", ("%s %s"):format(move.column, move.row))
end

local function placing(piece, layout)
  return { columns = 5, rows = 5, pieces = { piece }, layout = layout, on_move = note }
end

local function with_action(aim, mod)
  mod = mod or {}
  mod.actions = { { name = "act", aim = aim } }
  mod.on_move = note
  return mod
end

local function aim_of(match)
  return { match.column, match.row }
end

describe("a piece aimed at a cell", function()
  it("is a whole game with a size and a length", function()
    local game = neondrop.game({ columns = 15, rows = 15, win_length = 5, pieces = { STONE } })
    assert.equal(225, #game:legal())
    assert.equal(1, game:play("1@1 9@1 2@2 9@2 3@3 9@3 4@4 9@4 5@5").winner)
  end)

  it("stays where it is put, even under another cell", function()
    local game = neondrop.game(placing(STONE)):play("4@2 4@4")
    assert.board({ "...1.", ".....", "...2.", "....." }, game)
    assert.equal("4 4", game:var("aim"))
  end)

  it("is always written with its row", function()
    local game = neondrop.game({ columns = 2, rows = 2, win_length = 2, pieces = { STONE } }):play("1@1")
    local legal = game:legal()
    table.sort(legal)
    assert.same({ "1@2", "2@1", "2@2" }, legal)
  end)

  it("is placed by its leftmost and top cells, not by its box", function()
    assert.board({ "..1..", ".11..", "....." }, neondrop.game(placing(ELL)):play("2@3"))
  end)

  it("fits wherever its own cells are empty", function()
    local game = neondrop.game(placing(ELL, { "#....", "....." }))
    assert.is_true(game:fits({ column = 1, row = 4 }))
    assert.is_false(game:fits({ column = 1, row = 3 }))
    assert.is_false(game:fits({ column = 1, row = 5 }))
    assert.is_false(game:fits({ column = 5, row = 1 }))
    assert.is_false(game:fits({ column = 1, row = 0 }))
    assert.is_true(game:fits({ column = 1, row = 5, rotation = 2 }))
  end)

  it("has a move for each place of each rotation", function()
    assert.equal(4 * 4 + 3 * 5, #neondrop.game(placing(ELL)):legal())
  end)

  it("tells on_move its cells", function()
    local mod = placing(ELL)
    mod.on_move = function(game, move) game:say(rounds.cells({ move })[1]) end
    assert.equal("1,3 2,2 2,3", neondrop.game(mod):play("2@1").said)
  end)

  it("is narrowed by its allow", function()
    local piece = { name = "stone", aim = "cell", allow = function(_, move) return move.row == move.column end }
    assert.same({ "1@1", "2@2", "3@3", "4@4", "5@5" }, neondrop.game(placing(piece)):legal())
  end)

  it("is placed by drop, and foreseen by lines_if", function()
    local mod = placing(STONE, { "111..", "....." })
    assert.equal(1, #neondrop.game(mod):lines_if({ column = 4, row = 4 }))
    assert.equal(0, #neondrop.game(mod):lines_if({ column = 4, row = 5 }))
    local game = trials.after(mod, function(game) game:drop({ column = 5, row = 3, player = 2 }) end)
    assert.board({ "....2", "111..", "....." }, game)
  end)

  it("needs a row in fits, drop and lines_if", function()
    for _, method in ipairs({ "fits", "drop", "lines_if" }) do
      trials.fails(function()
        trials.after(placing(STONE), function(game) game[method](game, { column = 1 }) end)
      end, method, "`row`")
    end
  end)

  it("fills the board to a draw", function()
    local game = neondrop.game({ columns = 3, rows = 1, win_length = 3, pieces = { STONE } }):play("1@1 2@1 3@1")
    assert.is_true(game.over)
    assert.is_nil(game.winner)
  end)

  it("explains an illegal move", function()
    local game = neondrop.game(placing(STONE)):play("1@1")
    trials.fails(function() game:play("1@1") end, "taken")
    trials.fails(function() game:play("2") end, "a column and a row")
    trials.fails(function() game:play("@2") end, "illegal", "column")
    trials.fails(function() game:play("2@6") end, "no such row")
    trials.fails(function() game:play("2@0") end, "no such row")
    trials.fails(function() game:play("6@2") end, "no such column")
    assert.equal(2, game.turn)
  end)
end)

describe("an action's aim", function()
  local AIMS = {
    { aim = "column", move = "act:4", has = "4 nil", count = 7, wrong = { "act", "act:4@2", "act:@2" } },
    { aim = "cell", move = "act:4@2", has = "4 2", count = 42, wrong = { "act", "act:4", "act:@2" } },
    { aim = "row", move = "act:@2", has = "nil 2", count = 6, wrong = { "act", "act:4", "act:4@2", "act:@7" } },
    { aim = "none", move = "act", has = "nil nil", count = 1, wrong = { "act:4", "act:4@2", "act:@2" } },
  }

  for _, case in ipairs(AIMS) do
    it(case.aim .. " is written " .. case.move .. ", and in no other way", function()
      local game = neondrop.game(with_action(case.aim))
      local legal = rounds.legal(game, "act")
      assert.equal(case.count, #legal)
      assert.matches(" " .. case.move .. " ", " " .. table.concat(legal, " ") .. " ", 1, true)
      for _, move in ipairs(case.wrong) do
        trials.fails(function() game:play(move) end, "illegal")
      end
      assert.equal(case.has, game:play(case.move):var("aim"))
    end)
  end

  it("can be at a filled cell, and allow sees the row", function()
    local bomb = { name = "bomb", aim = "cell", allow = function(game, move)
      return game:get(move.row, move.column)
    end }
    assert.same({ "bomb:3@6" }, rounds.legal(neondrop.game({ actions = { bomb } }):play("3"), "bomb"))
  end)

  it("leaves no column behind for the next allow", function()
    local by_row = { name = "b", aim = "row", allow = function(_, move) return move.column == nil end }
    local by_column = { name = "c", allow = function(_, move) return move.row == nil end }
    local by_cell = { name = "a", aim = "cell", allow = function() return true end }
    local game = neondrop.game({ actions = { by_cell, by_row, by_column } })
    assert.same({ 6, 7 }, { #rounds.legal(game, "b"), #rounds.legal(game, "c") })
  end)

  it("can be at a cell while pieces are steered", function()
    assert.equal("4 2", neondrop.game(with_action("cell", { descent = 500 })):play("act:4@2"):var("aim"))
  end)
end)

describe("in a match, the aim at a cell", function()
  local match

  before_each(function()
    match = rounds.started(placing(STONE)):point(3, 3)
  end)

  it("moves with all four arrows, and none of them plays", function()
    assert.same({ 3, 2 }, aim_of(match:press("up")))
    assert.same({ 2, 2 }, aim_of(match:press("left")))
    assert.same({ 2, 4 }, aim_of(match:press("down", "down")))
    assert.same({ 3, 4 }, aim_of(match:press("right")))
    assert.equal(1, match:wait(1000).game.turn)
  end)

  it("stays on the board", function()
    for _, key in ipairs({ "up", "left", "down", "right" }) do
      for _ = 1, 6 do
        match:press(key)
        assert.is_true(match.game:fits({ column = match.column, row = match.row }))
      end
    end
  end)

  for _, key in ipairs({ "space", "enter" }) do
    it("is played with " .. key, function()
      match:press("down", "left", key):wait(1000)
      assert.board({ ".1...", "....." }, match)
    end)
  end

  it("follows the mouse, and a click plays", function()
    assert.same({ 5, 1 }, aim_of(match:point(5, 1)))
    assert.equal(1, match.game.turn)
    assert.board({ "1....", "....." }, match:click(1, 4):wait(1000))
  end)

  it("keeps its row when the mouse has none", function()
    assert.same({ 1, 3 }, aim_of(match:point(1)))
  end)

  it("is refused on a taken cell, and the turn stays", function()
    match:click(2, 2):wait(1000):click(2, 2)
    assert.matches("taken", match.refused)
    assert.equal(2, match:wait(1000).game.player)
    assert.equal("playing", match.state)
  end)

  it("is undone and redone", function()
    match:click(1, 4):wait(1000):click(2, 5):wait(1000)
    assert.board({ "1....", "....." }, match:press("u"):wait(1000))
    assert.equal(2, match.game.player)
    assert.board({ "1....", ".2..." }, match:press("r"):wait(1000))
  end)

  it("leaves Up to start the next round", function()
    for column = 1, 4 do
      match:click(column, 1):wait(1000):click(column, 2):wait(column < 4 and 1000 or 0)
    end
    assert.same({ 1, 0 }, match:wait(3000).tally)
    assert.board({}, match:press("up"))
  end)

  it("rotates a piece with X, and keeps it on the board", function()
    match = rounds.started(placing(ELL)):point(5, 5)
    assert.same({ 4, 4 }, aim_of(match))
    assert.board({ "..111", "....." }, match:press("x", "space"):wait(1000))
  end)

  it("refuses a row that the board lacks", function()
    trials.fails(function() match:click(1, 6) end, "row")
    trials.fails(function() match:point(1, "top") end, "row")
  end)
end)

describe("in a match, an action's aim", function()
  it("at a row moves with Up and Down, and Space plays", function()
    local match = rounds.started(with_action("row")):press("tab"):point(1, 3)
    assert.equal(5, match:press("down", "down", "down", "up", "left").row)
    assert.equal("nil 5", match:press("space"):wait(1000).game:var("aim"))
  end)

  it("at a row is played by a click anywhere on it", function()
    local match = rounds.started(with_action("row")):press("tab"):click(7, 2):wait(1000)
    assert.equal("nil 2", match.game:var("aim"))
  end)

  it("at a cell gives Down back to the disc after Tab", function()
    local match = rounds.started(with_action("cell"))
    assert.is_nil(match.row)
    assert.equal(2, match:press("tab"):point(1, 1):press("down").row)
    assert.board({ "1......" }, match:press("tab", "down"):wait(1000))
  end)

  it("at a column ignores the row of a click", function()
    assert.board({ ".1....." }, rounds.started(with_action("cell")):click(2, 1):wait(1000))
  end)
end)

describe("a wrong aim:", function()
  trials.each_refused(it, function(mod) return mod end, {
    { "a row for a piece", { pieces = { { name = "p", aim = "row" } } }, "`aim` of piece `p`", '"column" or "cell"' },
    { "none for a piece", { pieces = { { name = "p", aim = "none" } } }, "`aim` of piece `p`", '"column" or "cell"' },
    { "a misspelt one", with_action("cel"), "`aim` of action `act`", 'did you mean "cell"' },
    { "a boolean", with_action(true), "`aim` of action `act`", '"row"' },
    { "a cell with descent", { descent = 500, pieces = { STONE } }, "`aim` of piece `stone`", "`descent`" },
  })
end)
