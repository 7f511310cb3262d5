local rounds = require("rounds")

local OPEN_ROW = "#########."

---@param deal string[]
---@param layout? string[]
---@return neondrop.SpecGame
local function blocks(deal, layout)
  return neondrop.game("blocks", { deal = deal, layout = layout })
end

---@param count integer
---@param value string
---@return string[]
local function times(count, value)
  local list = {}
  for index = 1, count do
    list[index] = value
  end
  return list
end

describe("blocks", function()
  it("is a solo game on 10 by 20", function()
    local game = neondrop.game("blocks")
    assert.same({ 10, 20, 1 }, { game.columns, game.rows, game.players })
  end)

  it("draws each of the seven pieces about as often, and not from a bag", function()
    local dealt, repeats = {}, 0
    for seed = 1, 700 do
      local game = neondrop.game("blocks", { seed = seed })
      dealt[game.piece] = (dealt[game.piece] or 0) + 1
      repeats = repeats + (game.upcoming[1] == game.piece and 1 or 0)
    end
    for name in ("SOIZTJL"):gmatch(".") do
      assert.near(100, dealt[name], 37, name) -- four standard deviations
    end
    assert.near(100, repeats, 37)
  end)

  it("shows the next piece", function()
    local game = blocks({ "T", "S" })
    assert.same({ "S" }, game.upcoming)
    assert.equal("S", game:play(1).piece)
  end)

  it("remembers which piece each cell came from, for its colour", function()
    assert.same({ 1, "J" }, { blocks({ "J" }):play(1):get(20, 1) })
  end)

  it("is not ended by lines", function()
    assert.is_false(blocks({ "I", "I" }):play("1r2 5r2").over)
  end)

  it("clears a full row, and all above it moves down one, holes and all", function()
    local game = blocks({ "I" }, { "#.#.......", OPEN_ROW, ".########." }):play(10)
    assert.board({ ".........1", "#.#......1", ".########1" }, game)
  end)

  it("clears rows that are not neighbours", function()
    local game = blocks({ "I" }, { OPEN_ROW, "####.####.", OPEN_ROW }):play(10)
    assert.board({ ".........1", "####.####1" }, game)
  end)

  it("scores nothing for a row with a gap at either end", function()
    assert.equal(0, blocks({ "I" }, { ".########." }):play(10):score(1))
    assert.equal(0, blocks({ "I" }, { ".########." }):play(1):score(1))
  end)

  for cleared, points in ipairs({ 100, 300, 500, 800 }) do
    it("scores " .. points .. " for " .. cleared .. " at once", function()
      assert.equal(points, blocks({ "I" }, times(cleared, OPEN_ROW)):play(10):score(1))
    end)
  end

  describe("speeds up every ten rows:", function()
    local game

    ---Five squares side by side clear two rows.
    ---@param rows integer
    local function clear(rows)
      for _ = 1, rows // 2 do
        game:play("1 3 5 7 9")
      end
    end

    before_each(function()
      game = blocks(times(120, "O"))
    end)

    it("not before the tenth, and again at the twentieth", function()
      local first = game.descent
      clear(8)
      assert.same({ first }, { game.descent, game.said })
      clear(2)
      local second = game.descent
      assert.equal(0.8 * first, second)
      clear(8)
      assert.equal(second, game.descent)
      clear(2)
      assert.is_true(game.descent < second)
    end)

    it("nine are not enough", function()
      game = blocks(times(3, "I"), times(9, OPEN_ROW)):play("10 10 10")
      assert.board(times(3, ".........1"), game)
      assert.is_nil(game.said)
    end)

    it("it announces each new speed", function()
      clear(10)
      assert.equal("Speed 2", game.said)
      clear(10)
      assert.equal("Speed 3", game.said)
    end)

    it("rows are then worth more", function()
      clear(10)
      assert.equal(5 * 300, game:score(1))
      clear(2)
      assert.equal(5 * 300 + 2 * 300, game:score(1))
    end)
  end)

  it("ends when a new piece has no room, with no winner", function()
    local game = blocks(times(11, "O")):play("5 5 5 5 5 5 5 5 5")
    assert.is_false(game.over)
    game:play(5)
    assert.same({ true }, { game.over, game.winner })
  end)

  it("is steered: a piece comes down by itself, and Space lands it within a fifth of a second", function()
    local match = rounds.started("blocks", { deal = { "O" } })
    assert.equal(2, match:wait(match.game.descent + 20).row)
    assert.board({ "...11.....", "...11....." }, match:press("left", "space"):wait(200))
  end)

  it("ends by itself if nobody plays", function()
    assert.equal("over", rounds.started("blocks"):wait(600000).state)
  end)

  it("works on another board with another piece, which may clear more than four rows, the top one too", function()
    local pole = { name = "pole", rotations = { times(5, "#") } }
    local game = neondrop.game(rounds.built_on("blocks", { columns = 1, rows = 5, pieces = { pole } }))
    assert.board({}, game:play(1))
    assert.equal(1000, game:score(1))
  end)
end)
