local rounds = require("rounds")
local started, drop = rounds.started, rounds.drop

local ARROWS = { "left", "right", "up", "down" }

describe("a match", function()
  describe("that is ready", function()
    it("waits, however long, and whatever else is pressed", function()
      local match = neondrop.match("classic")
      match:wait(60000):press("space", "tab", "4", "u", "r", "p"):point(1)
      assert.same({ "ready", 4, { 0, 0 } }, { match.state, match.column, match.tally })
      assert.board({}, match)
    end)

    for _, arrow in ipairs(ARROWS) do
      it("starts on " .. arrow .. ", and that press does nothing else", function()
        local match = neondrop.match("classic"):press(arrow)
        assert.equal("playing", match.state)
        match:wait(1000)
        assert.same({ "playing", 4, 1 }, { match.state, match.column, match.game.player })
        assert.board({}, match)
      end)
    end
  end)

  describe("has a selector that", function()
    it("starts over the middle column, or the one to its left", function()
      for columns, middle in pairs({ [1] = 1, [2] = 1, [4] = 2, [7] = 4, [8] = 4, [9] = 5, [64] = 32 }) do
        assert.equal(middle, started({ columns = columns }).column)
      end
    end)

    it("moves one column with Left and Right", function()
      local match = started("classic")
      assert.equal(3, match:press("left").column)
      assert.equal(5, match:press("right", "right").column)
    end)

    it("wraps from edge to edge", function()
      local match = started("classic"):press("left", "left", "left")
      assert.equal(7, match:press("left").column)
      assert.equal(1, match:press("right").column)
    end)

    it("stops over full columns too", function()
      local match = drop(started("classic"), "3333334")
      assert.equal(3, match:press("left").column)
    end)

    it("drops a disc in its column with Down, and stays there for the next turn", function()
      local match = started("classic"):press("right", "down"):wait(1000)
      assert.board({ "....1.." }, match)
      assert.same({ 5, 2 }, { match.column, match.game.player })
      match:press("down"):wait(1000)
      assert.board({ "....2..", "....1.." }, match)
    end)

    it("ignores Up, with only a disc to turn", function()
      local match = started("classic"):press("up"):wait(1000)
      assert.same({ "playing", 4, 1 }, { match.state, match.column, match.game.turn })
    end)

    it("follows the mouse, and a click plays", function()
      local match = started("classic")
      assert.equal(2, match:point(2).column)
      assert.board({ ".....1." }, match:click(6):wait(1000))
    end)
  end)

  it("plays a digit's column, if the board has one", function()
    assert.board({ "1.....2" }, drop(started("classic"), "1897"))
  end)

  it("refuses a full column visibly, and the turn does not pass", function()
    local match = drop(started("classic"), "444444")
    assert.is_nil(match.refused)
    match:press("down")
    assert.same({ "playing", 1, "column 4 is full" }, { match.state, match.game.player, match.refused })
    assert.is_nil(drop(match, "1").refused)
  end)

  describe("that is dropping", function()
    it("discards keys and clicks, and does not queue them", function()
      local match = started("classic"):press("down")
      for _ = 1, 3 do
        match:press("left", "down", "right", "right", "up", "space", "1", "u", "tab"):point(7):click(7)
        assert.same({ "dropping", 4 }, { match.state, match.column })
        match:wait(100)
      end
      match:wait(5000)
      assert.same({ "playing", 4, 2 }, { match.state, match.column, match.game.player })
      assert.board({ "...1..." }, match)
    end)

    it("shows every disc of the round when drops come as fast as the keys can go", function()
      local match = started("classic")
      for frame = 1, 3000 do
        local state = match.state
        match:press(frame % 5 == 0 and "right" or "down"):frame(16)
        if match.state ~= "dropping" then
          assert.board(match.game.board, match)
          assert.equal(match.game.turn - 1, #table.concat(match.game.board):gsub("%.", ""))
        end
        if state == "over" then
          return
        end
      end
      error("the round never ended")
    end)

    it("is not over until the winning disc has landed", function()
      local match = drop(started("classic"), "445566"):press("7"):wait(200)
      assert.same({ "dropping", { 0, 0 }, false }, { match.state, match.tally, match.game.over })
    end)

    it("lasts until all that the move caused has been shown", function()
      local match = started("popout", { layout = { "2......", "2......", "1......" } })
      match:press("tab", "1"):wait(100)
      assert.equal("dropping", match.state)
      while match.state == "dropping" do
        assert.equal(1, match.game.player)
        match:press("right"):frame(10)
      end
      assert.board({ "2......", "2......" }, match)
      assert.equal(1, match.column)
    end)
  end)

  describe("that is over", function()
    local match

    before_each(function()
      match = drop(started("classic"), "4455667")
    end)

    it("has lit the line and counted the round", function()
      assert.same({ "over", { 1, 0 } }, { match.state, match.tally })
      assert.same({ "6,4 6,5 6,6 6,7" }, rounds.cells(match.game.lit))
    end)

    it("stays so until Up", function()
      match:press("left", "right", "down", "space", "1", "tab"):wait(60000)
      assert.same({ "over", { 1, 0 } }, { match.state, match.tally })
      assert.board({ "...222.", "...1111" }, match)
    end)

    it("starts the next round on Up: an empty grid, the selector home, the tally kept", function()
      match:press("up")
      assert.same({ "playing", 4, { 1, 0 } }, { match.state, match.column, match.tally })
      assert.board({}, match)
    end)

    it("takes Up in the very frame in which the round ends", function()
      drop(match:press("up"), "445566"):press("7")
      while match.state == "dropping" do
        match:frame(16)
      end
      assert.equal("playing", match:press("up").state)
    end)

    it("lets player 1 open every round, whoever won", function()
      assert.equal(1, match:press("up").game.player)
      drop(match, "12121232")
      assert.same({ 1, 1 }, match.tally)
      assert.equal(1, match:press("up").game.player)
    end)

    it("counts a draw for nobody", function()
      drop(match:press("up"), rounds.DRAWN)
      assert.same({ "over", { 1, 0 } }, { match.state, match.tally })
      assert.equal("playing", match:press("up").state)
    end)

    it("counts five in a row as one point, lights all five, and goes on as usual", function()
      drop(match:press("up"), "112244553")
      assert.same({ 2, 0 }, match.tally)
      assert.equal(5, #match.game.lit[1].cells)
      drop(match:press("up"), "44")
      assert.same({ "playing", { 2, 0 }, {} }, { match.state, match.tally, match.game.lit })
    end)

    it("gives the point back on undo, and again on redo", function()
      assert.same({ 0, 0 }, match:press("u").tally)
      assert.equal("playing", match.state)
      assert.same({ 1, 0 }, match:press("r").tally)
      assert.equal("over", match.state)
    end)
  end)

  it("undoes and redoes a move at a time, until a new move is made", function()
    local match = drop(started("classic"), "123")
    assert.board({ "1......" }, match:press("u", "ctrl+z"))
    assert.board({ "12....." }, match:press("ctrl+y"))
    assert.board({ "12....1" }, drop(match, "7"):press("r"))
  end)

  it("goes through the offers with Tab, and starts each turn on the first", function()
    local match = started("powerup")
    assert.equal("anvil", match:press("tab").selected)
    assert.equal("bomb", match:press("shift+tab", "shift+tab").selected)
    assert.equal("anvil", match:press("tab", "tab").selected)
    assert.equal("disc", drop(match, "4").selected)
  end)

  it("gives each round chance of its own, the same for the same seed", function()
    local lottery = {
      on_start = function(game)
        game:set_var("ticket", game:random(1000000))
      end,
    }
    local function tickets()
      local match = started(lottery, { seed = 9 })
      local first = match.game:var("ticket")
      return { first, drop(match, "4455667"):press("up").game:var("ticket") }
    end
    local drawn = tickets()
    assert.equal(neondrop.game(lottery, { seed = 9 }):var("ticket"), drawn[1])
    assert.is_not.equal(drawn[1], drawn[2])
    assert.same(drawn, tickets())
  end)
end)
