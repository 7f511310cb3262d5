local rounds = require("rounds")

---Jewels from these cells, with these stacks to come. A stack's marks go from its top to its bottom.
local function jewels(layout, ...)
  return neondrop.game("jewels", { layout = layout, deal = { ... } })
end

---A tower of this height in one column. It is diamond and amethyst in turn from the bottom, so it holds no line.
local function tower(column, height)
  local layout = {}
  for level = 1, height do
    local mark = level % 2 == 1 and "d" or "a"
    table.insert(layout, 1, ("."):rep(column - 1) .. mark .. ("."):rep(6 - column))
  end
  return layout
end

describe("jewels", function()
  it("is 6 by 13, for one, with the next stack shown", function()
    local game = neondrop.game("jewels")
    assert.same({ 6, 13, 1, 1 }, { game.columns, game.rows, game.players, #game.upcoming })
  end)

  it("deals stacks of three from six colours", function()
    local seen = {}
    for seed = 1, 30 do
      for mark in neondrop.game("jewels", { seed = seed }).piece:match("^stack:(...)$"):gmatch(".") do
        seen[mark] = true
      end
    end
    assert.same({ r = true, t = true, e = true, s = true, a = true, d = true }, seen)
  end)

  it("has three orders in each column, or one if the jewels are alike", function()
    assert.equal(18, #jewels(nil, "stack:rre"):legal())
    assert.equal(6, #jewels(nil, "stack:rrr"):legal())
  end)

  it("sends the bottom jewel to the top with each Up", function()
    for ups, order in ipairs({ "ert", "ter", "rte" }) do
      local match = rounds.started("jewels", { deal = { "stack:rte" } })
      for _ = 1, ups do
        match:press("up")
      end
      match:press("space"):wait(600)
      assert.equal(order, (table.concat(match.game.board):gsub("%.", "")))
    end
  end)

  it("clears three across, for ten points each, and the rest fall", function()
    local game = jewels({ "rr...." }, "stack:ter"):play("3")
    assert.board({ "..t...", "..e..." }, game)
    assert.same({ 30, 3, 1 }, { game:score(1), game:var("jewels"), game:var("best_chain") })
  end)

  it("clears a stack of three alike", function()
    assert.board({}, jewels(nil, "stack:sss"):play("1"))
  end)

  it("clears both diagonals", function()
    assert.board({ "..t...", ".de..." }, jewels({ ".r....", "rd...." }, "stack:rte"):play("3"))
    assert.board({ "t.....", "ed...." }, jewels({ ".r....", ".dr..." }, "stack:rte"):play("1"))
  end)

  it("keeps three that touch but are not in a line", function()
    assert.board({ ".t....", ".r....", "rr...." }, jewels({ "r....." }, "stack:trr"):play("2"))
  end)

  it("counts a jewel once where two lines cross", function()
    local game = jewels({ "rr...." }, "stack:rrr"):play("3")
    assert.board({}, game)
    assert.same({ 50, 5, 1 }, { game:score(1), game:var("jewels"), game:var("best_chain") })
  end)

  it("multiplies a step's points by its place in the chain", function()
    local game = jewels({ "rr.ee." }, "stack:ter"):play("3")
    assert.board({ "..t..." }, game)
    assert.same({ 30 + 30 * 2, 2, "Chain ×2" }, { game:score(1), game:var("best_chain"), game.said })
  end)

  it("starts each move's chain afresh, and keeps the longest", function()
    local game = jewels({ "rr.ee." }, "stack:ter", "stack:sss"):play("3 1")
    assert.same({ 90 + 30, 1, 2 }, { game:score(1), game:var("chain"), game:var("best_chain") })
  end)

  it("speeds up at the thirtieth jewel, and later clears score double", function()
    local deal = {}
    for index = 1, 11 do
      deal[index] = "stack:sss"
    end
    local game = jewels(nil, table.unpack(deal)):play("111111111")
    assert.same({ 270, 1, 900 }, { game:score(1), game:var("level"), game.descent })
    game:play("1")
    assert.same({ 300, 2, 750 }, { game:score(1), game:var("level"), game.descent })
    assert.equal(360, game:play("1"):score(1))
  end)

  it("ends when a stack has no room at the top of the third column", function()
    assert.is_false(jewels(tower(3, 7), "stack:rte"):play("3").over)
    local game = jewels(tower(3, 8), "stack:rte"):play("3")
    assert.is_true(game.over)
    assert.is_nil(game.winner)
  end)

  it("is saved by a line at the very top", function()
    local game = jewels(tower(3, 10), "stack:rrr"):play("3")
    assert.board(tower(3, 10), game)
    assert.is_false(game.over)
  end)

  it("cannot steer a stack past a tower that leaves it no room", function()
    assert.same({ "3", "4", "5", "6" }, jewels(tower(2, 11), "stack:rrr"):legal())
  end)

  it("leaves half a second to shift a piece that has come to rest", function()
    local match = rounds.started("jewels", { deal = { "stack:rte" } })
    match:wait(10 * 900 + 400):press("left"):wait(400)
    assert.board({}, match.game)
    assert.board({ ".r....", ".t....", ".e...." }, match:wait(200).game)
  end)

  it("plays to the end at another size and for three", function()
    for _, players in ipairs({ 1, 3 }) do
      local mod = rounds.built_on("jewels", { columns = 11, rows = 9, players = players })
      assert.is_nil(rounds.play_out(neondrop.game(mod, { seed = players })).winner)
    end
  end)
end)
