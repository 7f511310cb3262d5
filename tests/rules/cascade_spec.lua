local rounds = require("rounds")

local TARGET = 8

---Cascade with no stones, from these cells and scores.
---@param layout? string[]
---@param scores? integer[]
---@return neondrop.SpecGame
local function cascade(layout, scores)
  return neondrop.game(rounds.scored("cascade", scores), { layout = layout })
end

---A board with one free cell, at the top of column 1.
local ONE_FREE = { ".######", "#######", "#######", "#######", "#######", "12#####" }

describe("cascade", function()
  it("is 7 by 6, for two", function()
    local game = neondrop.game("cascade")
    assert.same({ 7, 6, 2 }, { game.columns, game.rows, game.players })
  end)

  it("starts with four neutral cells, which chance can drop in any column", function()
    local used = {}
    for seed = 1, 30 do
      local game = neondrop.game("cascade", { seed = seed })
      assert.equal("####", (table.concat(game.board):gsub("%.", "")))
      assert.same(game.board, neondrop.game("cascade", { seed = seed }).board)
      for column = 1, game.columns do
        used[column] = used[column] or game:get(game.rows, column)
      end
    end
    assert.same({ 0, 0, 0, 0, 0, 0, 0 }, used)
  end)

  it("keeps three in a row", function()
    assert.board({ "111...." }, cascade({ "11....." }):play(3))
  end)

  it("lets a line vanish for a point a disc, and the discs above fall", function()
    local game = cascade({ "2#..2..", "11.11.." }):play(3)
    assert.board({ "2#..2.." }, game)
    assert.same({ 5, 0, false, 2 }, { game:score(1), game:score(2), game.over, game.player })
    assert.is_nil(game.said)
  end)

  it("scores both lines that cross", function()
    local game = cascade({ "111....", "###1...", "###1...", "###1..." }):play(4)
    assert.equal(8, game:score(1))
  end)

  it("scores a chain's second link double, for whoever owns it, and says so", function()
    local game = cascade({ "..22...", ".11122." }):play(1)
    assert.board({}, game)
    assert.same({ 4, 8, "Chain ×2" }, { game:score(1), game:score(2), game.said })
  end)

  it("starts each move's chain afresh", function()
    local game = cascade({ "......2", "......2", "111...2" }):play("4 7")
    assert.same({ 4, 4 }, { game:score(1), game:score(2) })
  end)

  it("is won by the first to reach the target", function()
    assert.is_false(cascade({ "111...." }, { TARGET - 5 }):play(4).over)
    assert.equal(1, cascade({ "111...." }, { TARGET - 4 }):play(4).winner)
  end)

  it("goes to the higher score when one chain takes both sides there, and goes on in a tie", function()
    local layout = { "..22...", ".11122." }
    assert.equal(2, cascade(layout, { TARGET - 4, TARGET - 7 }):play(1).winner)
    assert.is_false(cascade(layout, { TARGET - 4, TARGET - 8 }):play(1).over)
  end)

  it("goes to the leader on a full board", function()
    assert.equal(2, cascade(ONE_FREE, { 4, 5 }):play(1).winner)
  end)

  it("makes room on a full board in a tie, by removing the bottom row", function()
    local game = cascade(ONE_FREE):play(1)
    assert.board({ "1######", "#######", "#######", "#######", "#######" }, game)
    assert.same({ false, 2 }, { game.over, game.player })
  end)

  it("comes to an end on another board, with any number of players", function()
    for _, players in ipairs({ 1, 3, 6 }) do
      local mod = rounds.built_on("cascade", { columns = 9, rows = 4, players = players })
      assert.truthy(rounds.play_out(neondrop.game(mod)).winner)
    end
  end)
end)
