local rounds = require("rounds")
local trials = require("helpers.trials")

local KINDS = { { name = "red", mark = "r" }, { name = "rock", mark = "x", fixed = true } }

local function sliding(layout, where, mod)
  mod = mod or {}
  mod.layout = layout
  mod.actions = { { name = "act", aim = "none", play = function(game)
    game:slide(function(row, column) return where(row, column, game) end)
  end } }
  return mod
end

local function slid(layout, where, mod)
  return neondrop.game(sliding(layout, where, mod)):play("act")
end

local function rise(row, column)
  return row - 1, column
end

describe("slide", function()
  it("moves the cells together, so that none lands on one that is leaving", function()
    assert.board({ "2......", "1#.....", "......." }, slid({ "2......", "1#....." }, rise))
  end)

  it("can swap two cells", function()
    assert.board({ "21....." }, slid({ "12....." }, function(row, column) return row, 3 - column end))
  end)

  it("leaves a cell for which it gets nothing, or the cell's own place", function()
    assert.board({ "12....." }, slid({ "12....." }, function() end))
    assert.board({ "12....." }, slid({ "12....." }, function() return nil end))
    assert.board({ "12....." }, slid({ "12....." }, function(row, column) return row, column end))
  end)

  it("asks about each filled cell once, by rows from the top left", function()
    local asked = {}
    slid({ ".2....#", "1.1...." }, function(row, column) asked[#asked + 1] = row .. "," .. column end)
    assert.same({ "5,2", "5,7", "6,1", "6,3" }, asked)
  end)

  it("shows the old board until it has asked about all", function()
    local seen = {}
    slid({ "12....." }, function(row, column, game)
      seen[#seen + 1] = game:get(6, 1)
      return rise(row, column)
    end)
    assert.same({ 1, 1 }, seen)
  end)

  it("shows what the hook did before it, and the hook then sees what it did", function()
    local game = trials.after({}, function(game)
      game:set(6, 1, 2)
      game:slide(function(row, column) return row - game:get(row, column), column end)
      game:set_var("owner", (game:get(4, 1)))
    end)
    assert.equal(2, game:var("owner"))
  end)

  it("keeps a cell's owner and piece", function()
    local mod = sliding(nil, rise, { pieces = { { name = "disc" }, { name = "other" } } })
    assert.same({ 1, "other" }, { neondrop.game(mod):play("other:3 act"):get(5, 3) })
  end)

  it("removes a cell that goes off any side, even with wrap", function()
    local places = { { 0, 1 }, { 7, 1 }, { 6, 0 }, { 6, 8 }, { math.mininteger, math.maxinteger }, { 262, 257 } }
    for _, place in ipairs(places) do
      assert.board({}, slid({ "12....." }, function() return place[1], place[2] end, { wrap = true }))
    end
  end)

  it("takes a whole number that is written as a float", function()
    assert.board({ "..1...." }, slid({ "1......" }, function(row) return row, 6 / 2 end))
  end)

  it("checks a cell that moved for lines", function()
    local game = slid({ "222...2" }, function(row, column) return row, math.min(column, 4) end)
    assert.equal(2, game.winner)
  end)

  it("checks a cell that took the place of one just like it", function()
    local game = slid({ "1111..." }, function(row, column) return row, 5 - column end)
    assert.equal(1, game.winner)
  end)

  it("does not check a cell that stayed", function()
    assert.is_false(slid({ "1111..." }, function(row, column) return row, column end).over)
  end)

  it("works in on_start and on_lines", function()
    local function raise(game) game:slide(rise) end
    assert.board({ "1......", "......." }, neondrop.game({ layout = { "1......" }, on_start = raise }))
    -- The line is reported again each time it shifts, until it leaves the board.
    assert.board({}, neondrop.game({ layout = { "111...." }, on_lines = raise }):play("4"))
  end)

  it("turns a full board of the largest size", function()
    local layout = trials.list(64, function(row) return (row == 64 and "2" or "1"):rep(64) end)
    local mod = { columns = 64, rows = 64, win_length = false }
    local game = slid(layout, function(row, column) return column, 65 - row end, mod)
    assert.same(trials.list(64, function() return "2" .. ("1"):rep(63) end), game.board)
  end)

  it("is shown in a match, and undone", function()
    local match = rounds.started(sliding({ "12....." }, rise)):press("tab", "space")
    assert.equal("dropping", match.state)
    assert.board({ "12.....", "......." }, match:wait(2000))
    assert.board({ "12....." }, match:press("u"))
  end)
end)

describe("slide and a slow model", function()
  local ROWS, COLUMNS = 4, 5

  local function random_layout()
    return trials.list(ROWS, function()
      return table.concat(trials.list(COLUMNS, function()
        local place = math.random(9)
        return ("....12#rx"):sub(place, place)
      end))
    end)
  end

  ---Shuffled places, some of them off the board. A few cells get none and stay, which can cause a collision.
  local function random_plan()
    local places = {}
    for row = 0, ROWS + 1 do
      for column = 0, COLUMNS + 1 do
        table.insert(places, math.random(#places + 1), { row, column })
      end
    end
    return trials.list(ROWS, function()
      return trials.list(COLUMNS, function()
        return math.random(5) == 1 and {} or table.remove(places)
      end)
    end)
  end

  ---The board after the slide, or nil if two cells collide. It searches the old board for each new cell.
  local function model(layout, plan)
    local board = {}
    for new_row = 1, ROWS do
      board[new_row] = ""
      for new_column = 1, COLUMNS do
        local arrivals = ""
        for row = 1, ROWS do
          for column = 1, COLUMNS do
            local place = plan[row][column]
            if (place[1] or row) == new_row and (place[2] or column) == new_column then
              arrivals = arrivals .. layout[row]:sub(column, column):gsub("%.", "")
            end
          end
        end
        if #arrivals > 1 then
          return nil
        end
        board[new_row] = board[new_row] .. (arrivals == "" and "." or arrivals)
      end
    end
    return board
  end

  it("agree on random boards", function()
    local collisions = 0
    for _ = 1, 200 do
      local layout, plan = random_layout(), random_plan()
      local mod = { columns = COLUMNS, rows = ROWS, win_length = false, kinds = KINDS }
      local game = neondrop.game(sliding(layout, function(row, column) return table.unpack(plan[row][column]) end, mod))
      local expected = model(layout, plan)
      if expected then
        assert.same(expected, game:play("act").board)
      else
        collisions = collisions + 1
        trials.fails(function() game:play("act") end, "two cells")
        assert.same(layout, game.board)
      end
    end
    assert.is_true(collisions > 20 and collisions < 180, "both outcomes must be tried")
  end)
end)

describe("a wrong slide", function()
  local function fails(where, ...)
    trials.fails(function() slid({ "12....." }, where) end, ...)
  end

  it("names the place where two cells end, and where they came from", function()
    fails(function() return 1, 5 end, "game:slide", "row 1, column 5", "row 6, column 1", "row 6, column 2")
  end)

  it("cannot put a cell on one that stays", function()
    fails(function(row, column)
      if column == 1 then return row, 2 end
    end, "game:slide", "two cells", "row 6, column 2")
  end)

  it("names the cell for which the answer is not a place", function()
    fails(function() return 3 end, "game:slide", "row 6, column 1", "nothing for the column")
    fails(function() return nil, 3 end, "game:slide", "nothing for the row")
    fails(function() return 2.5, 1 end, "game:slide", "whole numbers", "2.5")
    fails(function() return { row = 1, column = 1 } end, "game:slide", "a table")
    fails(function() return "up", 1 end, "game:slide", "up")
  end)

  it("needs a function", function()
    trials.fails(function() trials.after({}, function(game) game:slide({}) end) end, "game:slide", "a function")
    trials.fails(function() trials.after({}, function(game) game:slide() end) end, "game:slide", "a function")
  end)

  it("cannot write while it asks", function()
    fails(function(_, _, game) game:set(1, 1, 1) end, "set", "slide")
    fails(function(_, _, game) game:set_var("a", 1) end, "set_var", "slide")
    fails(function(_, _, game) game:random(2) end, "random", "slide")
    fails(function() math.random(2) end, "random", "slide")
    fails(function(_, _, game) game:slide(rise) end, "slide")
  end)

  it("is refused in allow", function()
    trials.refused({ actions = { { name = "a", allow = function(game) game:slide(rise) end } } }, "slide", "allow")
  end)

  it("passes on an error from its function", function()
    fails(function() error("jammed") end, "jammed")
  end)

  it("loses nothing of the round", function()
    local game = neondrop.game(sliding(nil, function() return 1, 1 end)):play("1 2")
    trials.fails(function() game:play("act") end, "two cells")
    assert.equal(3, game.turn)
    assert.board({ "121...." }, game:play("3"))
  end)

  it("has moved nothing when the hook catches it, and the hook can write again", function()
    local wrongs = {
      function() return 1, 1 end,
      function(row, column) return row - 1, column == 1 and 1 or error("jammed") end,
    }
    for _, where in ipairs(wrongs) do
      local game = trials.after({ layout = { "12....." } }, function(game)
        game:set_var("succeeded", (pcall(game.slide, game, where)))
        game:set(6, 3, 1)
      end)
      assert.is_false(game:var("succeeded"))
      assert.board({ "121...." }, game)
    end
  end)
end)
