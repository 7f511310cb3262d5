local rounds = require("rounds")

-- The marks a to g are the numbers 1 to 7. x is a grey disc, and y a cracked one.

---Sevens from these cells, with these discs to come.
local function sevens(layout, ...)
  return neondrop.game("sevens", { layout = layout, deal = { ... } })
end

---The same, with a grey row due after the first move.
local function rising(layout, ...)
  local on_start = require("sevens").on_start
  local mod = rounds.built_on("sevens", {
    on_start = function(game)
      on_start(game)
      game:set_var("rise_in", 1)
    end,
  })
  return neondrop.game(mod, { layout = layout, deal = { ... } })
end

---A layout of `count` rows that are all `row`, under the rows given after it.
local function piled(count, row, ...)
  local layout = { ... }
  for _ = 1, count do
    layout[#layout + 1] = row
  end
  return layout
end

describe("sevens", function()
  it("is 7 by 7, for one, with the next disc shown", function()
    local game = neondrop.game("sevens")
    assert.same({ 7, 7, 1, 1 }, { game.columns, game.rows, game.players, #game.upcoming })
  end)

  it("deals the seven numbers and no grey disc", function()
    local seen = {}
    for seed = 1, 60 do
      seen[neondrop.game("sevens", { seed = seed }).piece:match("^disc:(.)$")] = true
    end
    assert.same({ a = true, b = true, c = true, d = true, e = true, f = true, g = true }, seen)
  end)

  it("bursts a lone 1 for seven points, once", function()
    local game = sevens(nil, "disc:a"):play(4)
    assert.board({}, game)
    assert.same({ 7, 1 }, { game:score(1), game:var("best_chain") })
  end)

  it("bursts by the height of a column, and the discs above fall", function()
    assert.board({ "e......", "g......" }, sevens({ "g......", "c......" }, "disc:e"):play(1))
  end)

  it("bursts by the length of a row, and counts only as far as a gap", function()
    assert.board({ "gg..gg." }, sevens({ "gg..gg." }, "disc:c"):play(3))
    assert.board({ "gge.gg." }, sevens({ "gg..gg." }, "disc:e"):play(3))
  end)

  it("bursts all the discs that fit at once", function()
    local game = sevens({ "c.c...." }, "disc:c"):play(2)
    assert.board({}, game)
    assert.same({ 21, 1 }, { game:score(1), game:var("best_chain") })
  end)

  it("leaves four alike in a row alone", function()
    local game = sevens({ "ggg...." }, "disc:g"):play(4)
    assert.board({ "gggg..." }, game)
    assert.is_false(game.over)
  end)

  it("multiplies a step's points by the square of its place in the chain", function()
    -- The row shrinks from four to three to two, and nothing falls.
    local game = sevens({ "b.cd..." }, "disc:g"):play(2)
    assert.board({ ".g....." }, game)
    assert.same({ 7 + 7 * 4 + 7 * 9, 3, "Chain ×3" }, { game:score(1), game:var("best_chain"), game.said })
  end)

  it("starts each move's chain afresh, and keeps the longest", function()
    local game = sevens({ "b.cd..." }, "disc:g", "disc:a"):play("27")
    assert.same({ 98 + 7, 1, 3 }, { game:score(1), game:var("chain"), game:var("best_chain") })
  end)

  it("counts grey discs, and cracks those beside a burst but not those at its corners", function()
    assert.board({ "y.y....", "xyx...." }, sevens({ "x.x....", "xxx...." }, "disc:c"):play(2))
  end)

  it("cracks a grey disc above a burst before it falls", function()
    assert.board({ "g......", "y......" }, sevens({ "x......", "c......" }, "disc:g"):play(1))
  end)

  it("shows a number on a cracked disc that is hit again", function()
    -- The disc is in a row of five and a column of one, so only a 1 or a 5 goes on to burst.
    local seen = {}
    for seed = 1, 60 do
      local game = neondrop.game("sevens", { seed = seed, layout = { "xxxxy.." }, deal = { "disc:a" } }):play(6)
      seen[game.board[7]] = true
    end
    local expected = {}
    for _, row in ipairs({ "xxxxb..", "xxxxc..", "xxxxd..", "xxxxf..", "xxxxg..", "xxxy..." }) do
      expected[row] = true
    end
    assert.same(expected, seen)
  end)

  it("opens a grey disc that two bursts hit in one step", function()
    local game = sevens({ "cx....." }, "disc:c"):play(3)
    -- Only a 1 would then burst.
    assert.matches("^%.[b-g.]%.%.%.%.%.$", game.board[7])
    assert.equal(game:get(7, 2) and 14 or 14 + 7 * 4, game:score(1))
  end)

  it("raises a grey row after eight moves", function()
    local game = sevens({ "g......" }, table.unpack(piled(8, "disc:a"))):play("4444444")
    assert.board({ "g......" }, game)
    assert.same({ 1, 1 }, { game:var("rise_in"), game:var("level") })
    assert.board({ "g......", "xxxxxxx" }, game:play(4))
    assert.same({ 8, 2 }, { game:var("rise_in"), game:var("level") })
  end)

  it("raises rows one move sooner at every third level, down to five moves", function()
    for level, moves in pairs({ [3] = 7, [5] = 7, [6] = 6, [9] = 5, [30] = 5 }) do
      local mod = rounds.built_on("sevens", {
        on_start = function(game)
          game:set_var("level", level - 1)
          game:set_var("rise_in", 1)
        end,
      })
      assert.equal(moves, neondrop.game(mod):play(1):var("rise_in"))
    end
  end)

  it("bursts what a rising row makes fit, as a further step of the move's chain", function()
    local game = rising({ "b......" }, "disc:a"):play(7)
    assert.board({ "yxxxxxx" }, game)
    assert.same({ 7 + 7 * 4, 2 }, { game:score(1), game:var("best_chain") })
  end)

  it("goes on when a rising row only fills a column", function()
    local game = rising(piled(6, "x......"), "disc:a"):play(7)
    assert.board({ "x......", "x......", "x......", "x......", "x......", "x......", "xxxxxxx" }, game)
    assert.same({ "2", "3", "4", "5", "6", "7" }, game:legal())
  end)

  it("ends when a rising row pushes a disc off the top, and nothing more bursts", function()
    local layout = piled(7, "x......")
    layout[7] = "x.b...."
    local game = rising(layout, "disc:f"):play(7)
    assert.is_true(game.over)
    assert.is_nil(game.winner)
    assert.same({ "x.b...f", 0 }, { game.board[6], game:score(1) })
  end)

  it("is saved by a burst at the top just before the row rises", function()
    assert.is_false(rising(piled(6, "x......"), "disc:g"):play(1).over)
  end)

  it("ends on a full board, unless the last disc bursts", function()
    local layout = piled(6, "xxxxxxx", ".xxxxxx")
    assert.is_true(sevens(layout, "disc:f"):play(1).over)
    assert.is_false(sevens(layout, "disc:g"):play(1).over)
  end)

  it("plays to the end at another size and for three", function()
    for _, players in ipairs({ 1, 3 }) do
      local mod = rounds.built_on("sevens", { columns = 11, rows = 9, players = players })
      assert.is_nil(rounds.play_out(neondrop.game(mod, { seed = players })).winner)
    end
  end)
end)
