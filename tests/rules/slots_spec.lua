local trials = require("helpers.trials")

local KINDS = {
  { name = "red", mark = "r" },
  { name = "green", mark = "g" },
  { name = "blue", mark = "b" },
  { name = "plain" },
}
local PAIR = {
  name = "pair",
  kinds = { "red", "green", "blue" },
  rotations = { { ".2.", ".1.", "..." }, { "...", ".12", "..." }, { "...", ".1.", ".2." }, { "...", "21.", "..." } },
}

local function dealing(piece, mod)
  mod = mod or {}
  mod.kinds = KINDS
  mod.pieces = { piece }
  mod.deal = mod.deal or "random"
  mod.win_length = mod.win_length or false
  return mod
end

local function in_first_column(game)
  local moves = {}
  for _, move in ipairs(game:legal()) do
    moves[#moves + 1] = move:match("^1.*")
  end
  return moves
end

describe("a piece with marks", function()
  it("lands as cells of those kinds, which are the mover's", function()
    local game = neondrop.game(dealing({ name = "p", rotations = { { "rg#" } } }, { deal = "choose" })):play("1 4")
    assert.board({ "rg1rg2." }, game)
    assert.equal("111222.", game.owners[6])
    assert.same({ 1, "p" }, { game:get(6, 3) })
  end)

  it("is written by its name alone", function()
    assert.equal("p", neondrop.game(dealing({ name = "p", rotations = { { "rg" } } })).piece)
  end)

  it("has a move for each arrangement of its kinds", function()
    local piece = { name = "p", rotations = { { "rg" }, { "gr" }, { "..", "rg" } } }
    assert.same({ "1", "1r2" }, in_first_column(neondrop.game(dealing(piece))))
  end)
end)

describe("a piece with no marks or slots", function()
  it("can still be drawn with any one character", function()
    for _, row in ipairs({ "XX", "11", "**" }) do
      assert.board({ "11....." }, neondrop.game(dealing({ name = "p", rotations = { { row } } })):play("1"))
    end
  end)
end)

describe("a piece with slots", function()
  it("puts each slot's kind in its place, in every rotation", function()
    local boards = { { "g......", "r......" }, { "rg....." }, { "r......", "g......" }, { "gr....." } }
    for rotation, board in ipairs(boards) do
      assert.board(board, neondrop.game(dealing(PAIR), { deal = { "pair:rg" } }):play("1r" .. rotation))
    end
  end)

  it("has one slot if it has no rotations", function()
    local game = neondrop.game(dealing({ name = "gem", kinds = { "blue" } }))
    assert.equal("gem:b", game.piece)
    assert.board({ "b......" }, game:play("1"))
  end)

  it("can mix slots, marks and plain cells, and use a slot twice", function()
    local piece = { name = "p", kinds = { "red", "green" }, rotations = { { "1b#21" } } }
    assert.board({ "gb1rg.." }, neondrop.game(dealing(piece), { deal = { "p:gr" } }):play("1"))
  end)

  it("can have eight", function()
    local piece = { name = "p", kinds = { "red", "green", "blue" }, rotations = { { "8765", "1234" } } }
    assert.board({ "bbgr...", "rgbr..." }, neondrop.game(dealing(piece), { deal = { "p:rgbrrgbb" } }):play("1"))
  end)

  it("has four rotations when its halves differ, and two when they are alike", function()
    local game = neondrop.game(dealing(PAIR), { deal = { "pair:rg", "pair:rr" } })
    assert.same({ "1", "1r2", "1r3", "1r4" }, in_first_column(game))
    assert.same({ "1", "1r2" }, in_first_column(game:play("5")))
  end)

  it("tells hooks the first of equal rotations", function()
    local mod = dealing(PAIR, { on_move = function(game, move) game:set_var("rotation", move.rotation) end })
    local game = neondrop.game(mod, { deal = { "pair:rr", "pair:rg" } })
    assert.equal(2, game:play("1r4"):var("rotation"))
    assert.equal(4, game:play("1r4"):var("rotation"))
  end)

  it("keeps its slots from the preview to the board", function()
    for _, deal in ipairs({ "random", "bag" }) do
      local game = neondrop.game(dealing(PAIR, { preview = 2, deal = deal }), { seed = 3 })
      local promised = { game.piece, table.unpack(game.upcoming) }
      game:play("1r2 3r2 5r2")
      assert.equal(table.concat(promised):gsub("pair:", "") .. ".", game.board[6])
    end
  end)

  it("draws its slots in order, straight after the piece", function()
    -- So the length of the preview cannot change the sequence.
    local short = neondrop.game(dealing(PAIR), { seed = 9 })
    local long = neondrop.game(dealing(PAIR, { preview = 5 }), { seed = 9 })
    assert.equal(long.piece, short.piece)
    for column, piece in ipairs(long.upcoming) do
      assert.equal(piece, short:play(column).piece)
    end
  end)

  it("draws each slot by itself, and a name listed twice twice as often", function()
    local piece = { name = "p", kinds = { "red", "red", "green" }, rotations = { { "12" } } }
    local counts = { ["p:rr"] = 0, ["p:rg"] = 0, ["p:gr"] = 0, ["p:gg"] = 0 }
    for seed = 1, 180 do
      for _, name in ipairs(neondrop.game(dealing(piece, { preview = 5 }), { seed = seed }).upcoming) do
        counts[name] = counts[name] + 1
      end
    end
    -- Of 900 pieces, the shares are 4/9, 2/9, 2/9 and 1/9. The margins are four standard deviations.
    assert.near(400, counts["p:rr"], 60)
    assert.near(200, counts["p:rg"], 50)
    assert.near(200, counts["p:gr"], 50)
    assert.near(100, counts["p:gg"], 38)
  end)

  it("gets its slots by chance when a spec deals it by name alone", function()
    assert.matches("^pair:[rgb][rgb]$", neondrop.game(dealing(PAIR), { deal = { "pair" } }).piece)
  end)

  it("makes its slots part of the position", function()
    local function over_after_a_pass(deal, preview)
      local mod = dealing(PAIR, { players = 1, repetition = 2, preview = preview })
      return trials.after(mod, function() end, { deal = deal }).over
    end
    assert.is_true(over_after_a_pass({ "pair:rg", "pair:rg" }))
    assert.is_false(over_after_a_pass({ "pair:rg", "pair:gr" }))
    assert.is_true(over_after_a_pass({ "pair:rg", "pair:rg", "pair:rg" }, 1))
    assert.is_false(over_after_a_pass({ "pair:rg", "pair:rg", "pair:bb" }, 1))
  end)

  it("is played by its name, without the slots", function()
    local game = neondrop.game(dealing(PAIR), { deal = { "pair:rg" } })
    trials.fails(function() game:play("pair:rg:1") end, "illegal")
    assert.board({ "rg....." }, game:play("pair:1r2"))
  end)

  it("is steered through all four rotations, and undo brings its slots back", function()
    local match = neondrop.match(dealing(PAIR, { descent = 1000 }), { deal = { "pair:rg", "pair:bb" } })
    match:press("up", "up", "x", "up", "1"):wait(900)
    assert.board({ "gr....." }, match)
    assert.equal("pair:rg", match:press("u").game.piece)
  end)
end)

describe("a move that a mod builds", function()
  local function dropping(move, deal)
    local mod = dealing(PAIR)
    mod.pieces[2] = { name = "disc" }
    return trials.after(mod, function(game) game:drop(move) end, { deal = { deal } })
  end

  it("has the slots that its name gives", function()
    assert.board({ "bg....." }, dropping({ name = "pair:bg", column = 1, rotation = 2 }, "pair:rr"))
    assert.board({ "bg....." }, dropping({ name = "pair:bg", column = 1, rotation = 2 }, "disc"))
  end)

  it("has the slots that were dealt if it gives none", function()
    assert.board({ "gb....." }, dropping({ name = "pair", column = 1, rotation = 2 }, "pair:gb"))
    assert.board({ "gb....." }, dropping({ column = 1, rotation = 2 }, "pair:gb"))
  end)

  it("must give them if another piece was dealt", function()
    trials.fails(function() dropping({ name = "pair", column = 1 }, "disc") end, "`pair`", "dealt", "slots")
  end)

  it("can be the move that a hook was given", function()
    local piece = { name = "pair", kinds = PAIR.kinds, rotations = PAIR.rotations }
    piece.play = function(game, move) game:drop(move) end
    assert.board({ "bg....." }, neondrop.game(dealing(piece), { deal = { "pair:gb" } }):play("1r4"))
  end)

  it("is judged by lines_if with its own slots", function()
    local mod = dealing(PAIR, { win_length = 4, connect = { by = "kind" }, layout = { "rr....." } })
    local game = neondrop.game(mod, { deal = { "pair:gg" } })
    assert.equal(1, #game:lines_if({ name = "pair:rr", column = 3, rotation = 2 }))
    assert.equal(0, #game:lines_if({ name = "pair", column = 3, rotation = 2 }))
  end)

  it("is refused with the wrong marks", function()
    trials.fails(function() dropping({ name = "pair:r", column = 1 }, "disc") end, "`pair`", "one mark for each")
    trials.fails(function() dropping({ name = "pair:rz", column = 1 }, "disc") end, "`pair`", "mark 'z'")
    trials.fails(function() dropping({ name = "disc:r", column = 1 }, "disc") end, "`disc`", "no slots")
    trials.fails(function() dropping({ name = "pare:rg", column = 1 }, "disc") end, "pair")
  end)
end)

describe("a wrong piece:", function()
  local function piece(kinds, ...)
    return { name = "p", kinds = kinds, rotations = ... and { ... } }
  end
  local RED = { "red" }

  trials.each_refused(it, dealing, {
    { "a gap in its slots", piece(RED, { "13" }), "rotation 1 of piece `p`", "no slot 2" },
    { "no first slot", piece(RED, { "2" }), "rotation 1", "no slot 1" },
    { "a rotation that lacks a slot", piece(RED, { "12" }, { "1#" }), "rotation 2", "slot 2" },
    { "a rotation with an extra slot", piece(RED, { "1#" }, { "12" }), "rotation 2", "slot 2" },
    { "a ninth slot", piece(RED, { "19" }), "rotation 1", "'9'", "1 to 8" },
    { "kinds but no slot", piece(RED, { "##" }), "rotation 1", "no slot" },
    { "an unknown mark beside a slot", piece(RED, { "1X" }), "rotation 1", "'X'" },
    { "an unknown mark beside a known one", piece(nil, { "rG" }), "rotation 1", "'G'", "r, g, b" },
    { "an unknown mark in another rotation", piece(nil, { "rg" }, { "XX" }), "rotation 2", "'X'" },
    { "a slot but no kinds", piece(nil, { "r1" }), "rotation 1", "`kinds`" },
    { "only slots, but no kinds", piece(nil, { "12" }), "rotation 1", "`kinds`" },
    { "a misspelt kind", piece({ "gren" }), "`kinds[1]` of piece `p`", "did you mean `green`" },
    { "a kind with no mark", piece({ "plain" }), "`kinds[1]`", "`plain`", "`mark`" },
    { "a number for a kind", piece({ 1 }), "`kinds[1]`", "name of a kind" },
    { "an empty list of kinds", piece({}), "`kinds`", "from 1" },
    { "a string for its kinds", piece("red"), "`kinds`", "a list" },
  })

  it("slots that are not dealt", function()
    trials.refused(dealing(PAIR, { deal = "choose" }), "`kinds` of piece `pair`", "random", "bag")
  end)

  it("slots in a mod with no kinds", function()
    trials.refused({ deal = "bag", pieces = { PAIR } }, "`kinds[1]`", "the mod has no `kinds`")
  end)

  it("kinds on an action", function()
    trials.refused({ kinds = KINDS, actions = { { name = "a", kinds = RED } } }, "unknown key `kinds`")
  end)
end)
