local rounds = require("rounds")

---Jelly from these cells, with these pairs to come. A pair's first mark is its pivot, which starts at the bottom.
local function jelly(layout, ...)
  return neondrop.game("jelly", { layout = layout, deal = { ... } })
end

---A tower of this height in one column. It is blue and green in turn from the bottom, so it holds no group.
local function tower(column, height)
  local layout = {}
  for level = 1, height do
    local mark = level % 2 == 1 and "b" or "g"
    table.insert(layout, 1, ("."):rep(column - 1) .. mark .. ("."):rep(6 - column))
  end
  return layout
end

---A red in the third column pops the reds. The green on them then falls beside the other greens.
local TWO_STEPS = { ".g....", "gr....", "gr....", "gr...." }

describe("jelly", function()
  it("is 6 by 12 under two hidden rows, for one, with two pairs shown ahead", function()
    local game = neondrop.game("jelly")
    assert.same({ 6, 14, 2, 1 }, { game.columns, game.rows, game.hidden_rows, game.players })
    assert.equal(2, #game.upcoming)
    assert.equal(1, game:var("level"))
  end)

  it("deals all sixteen pairs of four colours", function()
    local seen, count = {}, 0
    for seed = 1, 150 do
      local piece = neondrop.game("jelly", { seed = seed }).piece
      assert.matches("^pair:[rgby][rgby]$", piece)
      count = count + (seen[piece] and 0 or 1)
      seen[piece] = true
    end
    assert.equal(16, count)
  end)

  it("has 22 places for a pair of two colours, and 11 for a pair of one", function()
    assert.equal(22, #jelly(nil, "pair:rg"):legal())
    assert.equal(11, #jelly(nil, "pair:rr"):legal())
  end)

  it("turns a pair clockwise", function()
    assert.board({ "g.....", "r....." }, jelly(nil, "pair:rg"):play("1"))
    assert.board({ "rg...." }, jelly(nil, "pair:rg"):play("1r2"))
    assert.board({ "r.....", "g....." }, jelly(nil, "pair:rg"):play("1r3"))
    assert.board({ "gr...." }, jelly(nil, "pair:rg"):play("1r4"))
  end)

  it("lets a pair fall apart", function()
    assert.board({ "r.....", "g.....", "by...." }, jelly(tower(1, 2), "pair:ry"):play("1r2"))
  end)

  it("looks for groups only once the pair has fallen apart", function()
    -- The red lands beside three reds, but has nothing under it.
    local game = jelly({ "r.....", "r.....", "r.....", "b.g...", "g.b..." }, "pair:ry"):play("2r2")
    assert.board({ "r.....", "r.....", "r.y...", "b.g...", "grb..." }, game)
    assert.equal(0, game:score(1))
  end)

  it("pops four in any shape, for ten points each", function()
    local game = jelly({ "r.....", "rr...." }, "pair:rb"):play("2")
    assert.board({ ".b...." }, game)
    assert.same({ 40, 1, 4 }, { game:score(1), game:var("best_chain"), game:var("popped") })
    assert.is_nil(game.said)
  end)

  it("does not join jellies that touch only at a corner", function()
    assert.board({ "..r...", "..r...", "rrb..." }, jelly({ "rrb..." }, "pair:rr"):play("3"))
  end)

  it("counts two groups that pop together as one step", function()
    local game = jelly({ "r..g..", "r..g..", "r..g.." }, "pair:rg"):play("2r2")
    assert.board({}, game)
    assert.same({ 80, 1 }, { game:score(1), game:var("best_chain") })
  end)

  it("multiplies a step's points by the cube of its place in the chain", function()
    local game = jelly(TWO_STEPS, "pair:rb"):play("3")
    assert.board({ "..b..." }, game)
    assert.same({ 40 + 40 * 8, 2, "Chain ×2" }, { game:score(1), game:var("best_chain"), game.said })

    game = jelly({ ".yg...", "ygr...", "ygr...", "ygr..." }, "pair:rb"):play("4")
    assert.board({ "...b.." }, game)
    assert.same({ 40 + 40 * 8 + 40 * 27, 3, "Chain ×3" }, { game:score(1), game:var("best_chain"), game.said })
  end)

  it("starts each move's chain afresh, and keeps the longest", function()
    local game = jelly(TWO_STEPS, "pair:rb", "pair:yy", "pair:yy"):play("3 6 6")
    assert.same({ 360 + 40, 1, 2 }, { game:score(1), game:var("chain"), game:var("best_chain") })
  end)

  it("speeds up at the thirtieth jelly", function()
    local game = jelly({ "rrrrr.", "rrrrr.", "rrrrr.", "rrrrr.", "rrrrrr" }, "pair:rr", "pair:gg", "pair:gg")
    game:play("6")
    assert.same({ 28, 1, 800 }, { game:var("popped"), game:var("level"), game.descent })
    game:play("1 1")
    assert.same({ 32, 2, 666 }, { game:var("popped"), game:var("level"), game.descent })
  end)

  it("goes on while the third column is inside the frame, and ends when it is not", function()
    assert.is_false(jelly(tower(3, 10), "pair:ry"):play("3").over)
    local game = jelly(tower(3, 11), "pair:ry"):play("3")
    assert.is_true(game.over)
    assert.is_nil(game.winner)
  end)

  it("lets other columns reach the hidden rows", function()
    local game = jelly(tower(1, 12), "pair:ry"):play("1")
    assert.same({ "y.....", "r....." }, { game.board[1], game.board[2] })
    assert.is_false(game.over)
  end)

  it("is saved by a group that pops in the hidden rows", function()
    local layout = tower(3, 12)
    layout[1], layout[2] = "..r...", "..r..."
    local game = jelly(layout, "pair:rr"):play("3")
    assert.board(tower(3, 10), game)
    assert.is_false(game.over)
  end)

  it("is steered with the keys", function()
    local match = rounds.started("jelly", { deal = { "pair:rg" } })
    match:press("up", "left", "left", "space"):wait(600)
    assert.board({ "rg...." }, match.game)
  end)

  it("leaves half a second to shift a piece that has come to rest", function()
    local match = rounds.started("jelly", { deal = { "pair:rg" } })
    match:wait(12 * 800 + 400):press("left"):wait(400)
    assert.board({}, match.game)
    assert.board({ ".g....", ".r...." }, match:wait(200).game)
  end)

  it("plays to the end at another size and for three", function()
    for _, players in ipairs({ 1, 3 }) do
      local mod = rounds.built_on("jelly", { columns = 11, rows = 9, players = players })
      assert.is_nil(rounds.play_out(neondrop.game(mod, { seed = players })).winner)
    end
  end)
end)
