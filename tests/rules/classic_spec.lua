local rounds = require("rounds")
local cells = rounds.cells

describe("classic", function()
  local game

  before_each(function()
    game = neondrop.game("classic")
  end)

  it("starts empty, on 7 columns by 6 rows, for two", function()
    assert.same({ 7, 6, 2 }, { game.columns, game.rows, game.players })
    assert.board({}, game)
    assert.same({ "1", "2", "3", "4", "5", "6", "7" }, game:legal())
  end)

  it("is opened by player 1, and the sides alternate after each disc", function()
    for turn, player in ipairs({ 1, 2, 1, 2, 1 }) do
      assert.same({ turn, player }, { game.turn, game.player })
      game:play(4)
    end
  end)

  it("lands a disc on the first free cell from the bottom", function()
    game:play("4451")
    assert.board({ "...2...", "2..11.." }, game)
    assert.same({ 2, "disc" }, { game:get(5, 4) })
  end)

  it("refuses a full column, and the turn does not pass", function()
    game:play("111111")
    assert.has_error(function()
      game:play(1)
    end, "column 1 is full")
    assert.equal(1, game.player)
    assert.same({ "2", "3", "4", "5", "6", "7" }, game:legal())
  end)

  for _, case in ipairs({
    { "across", "4455667", "6,4 6,5 6,6 6,7" },
    { "down", "1212121", "3,1 4,1 5,1 6,1" },
    { "on a rising diagonal", "12233434474", "3,4 4,3 5,2 6,1" },
    { "on a falling diagonal that ends in the last column", "76655454414", "3,4 4,5 5,6 6,7" },
  }) do
    local direction, moves, line = table.unpack(case)

    it("is won by four " .. direction .. ", and the line lights up", function()
      game:play(moves:sub(1, -2))
      assert.is_false(game.over)
      game:play(moves:sub(-1))
      assert.equal(1, game.winner)
      assert.same({ line }, cells(game.lit))
    end)
  end

  it("can be won by player 2", function()
    game:play("12121232")
    assert.equal(2, game.winner)
    assert.equal(2, game.lit[1].player)
  end)

  it("takes no move once it is over", function()
    game:play("4455667")
    assert.same({}, game:legal())
    assert.has_error(function()
      game:play(1)
    end, "the round is over")
  end)

  it("is drawn by a full grid with no line", function()
    game:play(rounds.DRAWN)
    assert.is_true(game.over)
    assert.is_nil(game.winner)
    assert.same({}, game.lit)
  end)

  it("is won, not drawn, by a line made with the last free cell", function()
    game:play("211131416572345677654327654322345677654321")
    assert.equal(2, game.winner)
  end)

  it("is not won by two discs, a gap and two more on a diagonal", function()
    game = neondrop.game("classic", { layout = { "...12..", "...22..", ".1.21..", ".2.12.." } })
    game:play("175")
    assert.board({ "....1..", "...12..", "...22..", ".1.21..", "12.12.2" }, game)
    assert.is_false(game.over)
  end)

  it("is not won around the edges", function()
    game:play("1122667")
    assert.is_false(game.over)
  end)

  it("lights a run of five as one line, whole", function()
    game:play("112244553")
    assert.same({ "6,1 6,2 6,3 6,4 6,5" }, cells(game.lit))
  end)

  it("lights every line that a move completes: across, down, then the diagonals", function()
    game = neondrop.game("classic", { layout = { "111.111", "2211122", "2121212", "1221221" } })
    game:play(4)
    assert.same({
      "3,1 3,2 3,3 3,4 3,5 3,6 3,7",
      "3,4 4,4 5,4 6,4",
      "3,4 4,5 5,6 6,7",
      "3,4 4,3 5,2 6,1",
    }, cells(game.lit))
  end)

  it("gives player 1 about 55.6% of random games, in 21.3 moves on average", function()
    local games, wins, moves = 3000, 0, 0
    for _ = 1, games do
      game = rounds.play_out(neondrop.game("classic"))
      wins, moves = wins + (game.winner == 1 and 1 or 0), moves + game.turn - 1
    end
    -- Four standard errors each way.
    assert.near(0.5557, wins / games, 0.036)
    assert.near(21.31, moves / games, 0.55)
  end)
end)
