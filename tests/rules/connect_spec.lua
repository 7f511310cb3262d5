local rounds = require("rounds")
local trials = require("helpers.trials")

local KINDS = {
  { name = "red", mark = "r" },
  { name = "green", mark = "g" },
  { name = "star", mark = "s", matches = true },
  { name = "rock", mark = "x", matches = false },
}
local PIECES = {
  { name = "disc" },
  { name = "warm", rotations = { { "r" } } },
  { name = "wild", rotations = { { "s" } } },
}

local function connecting(connect, layout, mod)
  mod = mod or {}
  mod.kinds = KINDS
  mod.pieces = PIECES
  mod.connect = connect
  mod.layout = layout
  return mod
end

local function lines_of(connect, layout, mod)
  return rounds.cells(neondrop.game(connecting(connect, layout, mod)):lines())
end

describe("an empty connect", function()
  it("finds the same lines as none, in the same order", function()
    local layout = { "1..1..1", ".1.1.1.", "..111..", "111.111" }
    local plain = neondrop.game({ layout = layout }):play("7")
    local declared = neondrop.game({ layout = layout, connect = {} }):play("7")
    assert.same(plain.lit, declared.lit)
    local function fill(game) game:set(6, 4, 1) end
    plain = trials.after({ layout = layout }, fill)
    assert.equal(4, #plain.lit)
    assert.same(plain.lit, trials.after({ layout = layout, connect = {} }, fill).lit)
  end)
end)

describe("by kind", function()
  local BY_KIND = { by = "kind" }

  it("joins cells of any owner, and gives the line to the mover", function()
    local game = neondrop.game(connecting(BY_KIND, { "r......" })):play("7 warm:2 warm:3 warm:4")
    assert.equal("#212..1", game.owners[6])
    assert.equal(2, game.winner)
    assert.same({ "red", 2 }, { game.lit[1].kind, game.lit[1].player })
  end)

  it("does not join different kinds, or plain cells", function()
    assert.same({}, lines_of(BY_KIND, { "rrgrr..", "1111...", "####...", "11s1..." }))
  end)

  it("gives a line to game.player whoever asks", function()
    local game = neondrop.game(connecting(BY_KIND, { "gggg..." }))
    assert.equal(1, game:lines()[1].player)
    assert.equal(2, game:play("7"):lines_at(6, 1)[1].player)
  end)

  it("is the only way that a line has a kind", function()
    assert.is_nil(neondrop.game(connecting({}, nil)):play("warm:1 7 warm:1 7 warm:1 7 warm:1").lit[1].kind)
  end)
end)

describe("a wild cell", function()
  it("counts for a player who does not own it", function()
    assert.equal(2, neondrop.game(connecting({}, { "22....." })):play("wild:3 4").winner)
  end)

  it("completes two players' lines at once, and then the mover wins", function()
    for player = 1, 2 do
      local game = neondrop.game(connecting({}, { "111.222" }), { player = player })
      local lines = game:lines_if({ name = "wild", column = 4 })
      assert.same({ "6,1 6,2 6,3 6,4", "6,4 6,5 6,6 6,7" }, rounds.cells(lines))
      assert.same({ 1, 2 }, { lines[1].player, lines[2].player })
      assert.equal(player, game:play("wild:4").winner)
    end
  end)

  it("can hand the win to an opponent", function()
    assert.equal(2, neondrop.game(connecting({}, { "222...." })):play("wild:4").winner)
  end)

  it("completes the lines of two kinds at once", function()
    local lines = neondrop.game(connecting({ by = "kind" }, { "rrr.ggg" })):play("wild:4").lit
    assert.same({ "red", "green" }, { lines[1].kind, lines[2].kind })
  end)

  it("makes no line with other wild cells alone", function()
    for _, connect in ipairs({ {}, { by = "kind" }, { shape = "group" } }) do
      assert.is_false(neondrop.game(connecting(connect, { "sss...." })):play("wild:4").over)
    end
  end)

  it("makes a line with a single cell that is not wild, however far that is", function()
    assert.equal(2, neondrop.game(connecting({}, { "2ss...." })):play("wild:4").winner)
  end)

  it("does not join neutral cells or cells that match nothing", function()
    assert.same({}, lines_of({}, { "##ssx.." }))
  end)

  it("joins a different group for each kind", function()
    local lines = lines_of({ by = "kind", shape = "group" }, { "r...g..", "rrsgg.." })
    assert.same({ "5,1 6,1 6,2 6,3", "5,5 6,3 6,4 6,5" }, lines)
  end)

  it("joins two patches into one group, which is reported once", function()
    local mod = connecting({ shape = "group" }, { "11.11.." })
    local seen = trials.reported(mod)
    neondrop.game(mod):play("wild:3")
    assert.same({ "6,1 6,2 6,3 6,4 6,5" }, rounds.cells(seen))
  end)
end)

describe("a group", function()
  local GROUP = { shape = "group" }

  it("has any shape, and lists its cells by rows from the top left", function()
    local game = neondrop.game(connecting(GROUP, { "..1....", "1.1....", "1.1...." })):play("2")
    assert.equal(1, game.winner)
    assert.same({ "4,3 5,1 5,3 6,1 6,2 6,3" }, rounds.cells(game.lit))
  end)

  it("needs win_length cells", function()
    assert.same({}, lines_of(GROUP, { "1......", "11....." }))
    assert.same({ "5,1 5,2 6,1 6,2" }, lines_of(GROUP, { "11.....", "11....." }))
  end)

  it("does not spread along diagonals unless its steps do", function()
    local layout = { ".1.1...", "1.1...." }
    assert.same({}, lines_of(GROUP, layout))
    assert.same({ "5,2 5,4 6,1 6,3" }, lines_of({ shape = "group", steps = { { 1, 1 }, { 1, -1 } } }, layout))
  end)

  it("crosses the edge only with wrap", function()
    local layout = { "1.....1", "1.....1" }
    assert.same({}, lines_of(GROUP, layout))
    assert.same({ "5,1 5,7 6,1 6,7" }, lines_of(GROUP, layout, { wrap = true }))
  end)

  it("is given by lines_if, on_lines, lines_at and lines alike", function()
    local mod = connecting(GROUP, { "1......", "11....." })
    local seen = trials.reported(mod)
    local game = neondrop.game(mod)
    local foreseen = game:lines_if({ column = 2 })
    game:play("2")
    for _, lines in ipairs({ foreseen, seen, game:lines_at(6, 1), game:lines() }) do
      assert.same({ "5,1 5,2 6,1 6,2" }, rounds.cells(lines))
    end
  end)

  it("is reported once when several of its cells change", function()
    local mod = { connect = GROUP, pieces = { { name = "O", rotations = { { "##", "##" } } } } }
    local seen = trials.reported(mod)
    neondrop.game(mod):play("1")
    assert.equal(1, #seen)
  end)

  it("can be as large as the largest board", function()
    local layout = trials.list(64, function(row) return (row == 1 and "." or "1") .. ("1"):rep(63) end)
    local game = neondrop.game({ columns = 64, rows = 64, win_length = 4096, connect = GROUP, layout = layout })
    assert.equal(4096, #game:play("1").lit[1].cells)
  end)

  it("cannot be larger than the board", function()
    trials.refused({ connect = GROUP, win_length = 43 }, "`win_length`", "cannot fit")
  end)
end)

describe("steps", function()
  it("replace the four directions", function()
    local layout = { "1......", "1......", "1......", "1111..." }
    assert.same({ "3,1 4,1 5,1 6,1" }, lines_of({ steps = { { 1, 0 } } }, layout))
  end)

  it("count backward too", function()
    local game = neondrop.game(connecting({ steps = { { 0, -1 } } }, { "1.11..." }))
    assert.equal(1, game:play("2").winner)
  end)

  it("can jump over cells", function()
    assert.same({ "6,1 6,3 6,5 6,7" }, lines_of({ steps = { { 0, 2 } } }, { "121.121" }))
  end)

  it("are walked one at a time for lines", function()
    assert.same({}, lines_of({ steps = { { 0, 1 }, { 0, 2 } } }, { "11.11.." }))
  end)

  it("give their lines in the order in which they are listed", function()
    local layout = { "1......", "1......", "1......", "1111..." }
    local game = neondrop.game(connecting({ steps = { { 1, 0 }, { 0, 1 } } }, layout))
    assert.same({ "3,1 4,1 5,1 6,1", "6,1 6,2 6,3 6,4" }, rounds.cells(game:lines_at(6, 1)))
  end)

  it("wrap, however long they are", function()
    local layout = { "1......", "...1...", "......1", "..1...." }
    assert.same({}, lines_of({ steps = { { 1, 3 } } }, layout))
    assert.same({ "3,1 4,4 5,7 6,3" }, lines_of({ steps = { { 1, 3 } } }, layout, { wrap = true }))
  end)

  it("stop before they repeat a cell", function()
    local steps = { steps = { { 0, 2 } } }
    assert.same({}, lines_of(steps, { "1.1.1." }, { columns = 6, wrap = true }))
    assert.same({ "6,1 6,3 6,5" }, lines_of(steps, { "1.1.1." }, { columns = 6, wrap = true, win_length = 3 }))
    assert.same({}, lines_of({ steps = { { 0, 7 } } }, { "1111111" }, { wrap = true }))
  end)

  it("give one line when they cover the same cells", function()
    assert.equal(1, #lines_of({ steps = { { 0, 1 }, { 0, -1 }, { 0, 1 } } }, { "1111..." }))
    assert.equal(1, #lines_of({ steps = { { 0, 1 }, { 0, 2 }, { 0, 3 } } }, { "1111111" }, { wrap = true }))
  end)

  it("give the 76 lines of a cube", function()
    local steps = { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } }
    for rows = -1, 1 do
      for columns = 4, 6 do
        steps[#steps + 1] = { rows, columns }
      end
    end
    local layout = trials.list(4, function() return "1111#1111#1111#1111" end)
    assert.equal(76, #lines_of({ steps = steps }, layout, { columns = 19, rows = 4 }))
  end)

  it("can number sixteen", function()
    local steps = trials.list(16, function(number) return { 0, number } end)
    assert.same({ "6,1 6,17" }, lines_of({ steps = steps }, { "1...............1" }, { columns = 17, win_length = 2 }))
  end)
end)

describe("a wrong connect:", function()
  trials.each_refused(it, function(connect) return { connect = connect } end, {
    { "a string", "group", "`connect`", "a table" },
    { "a list", { "group" }, "`connect`", "no key" },
    { "a misspelt key", { step = {} }, "`step`", "did you mean `steps`" },
    { "a misspelt by", { by = "kinds" }, "`connect.by`", 'did you mean "kind"' },
    { "a boolean by", { by = true }, "`connect.by`", '"owner"' },
    { "by kind with no kinds", { by = "kind" }, "`connect.by`", "no `kinds`" },
    { "by team with no teams", { by = "team" }, "`connect.by`", "no `teams`" },
    { "a misspelt shape", { shape = "groups" }, "`connect.shape`", 'did you mean "group"' },
    { "no steps", { steps = {} }, "`connect.steps`", "1 to 16" },
    { "17 steps", { steps = trials.list(17, function(n) return { 0, n } end) }, "`connect.steps`", "1 to 16" },
    { "a number for its steps", { steps = 4 }, "`connect.steps`", "a list" },
    { "a step that goes nowhere", { steps = { { 0, 1 }, { 0, 0 } } }, "`connect.steps[2]`", "{ 0, 0 }" },
    { "a step without its braces", { steps = { 0, 1 } }, "`connect.steps[1]`", "{ rows, columns }" },
    { "a step of three numbers", { steps = { { 0, 1, 1 } } }, "`connect.steps[1]`", "{ rows, columns }" },
    { "a step with keys", { steps = { { rows = 0, columns = 1 } } }, "`connect.steps[1]`", "{ rows, columns }" },
    { "half a step", { steps = { { 0.5, 1 } } }, "`connect.steps[1][1]`", "whole number" },
    { "a huge step", { steps = { { 0, math.maxinteger } } }, "`connect.steps[1][2]`", "whole number" },
  })
end)
