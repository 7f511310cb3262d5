local rounds = require("rounds")
local legal = rounds.legal

local SPECIALS = { "anvil", "double", "wall", "bomb" }

---@param layout? string[]
---@return neondrop.SpecGame
local function powerup(layout)
  return neondrop.game("powerup", { layout = layout })
end

---@param top string The top row, over five full ones.
---@param bottom? string
---@return neondrop.SpecGame
local function nearly_full(top, bottom)
  return powerup({ top, "#######", "#######", "#######", "#######", bottom or "#######" })
end

describe("powerup", function()
  it("is 7 by 6, and is won by four plain discs in a row", function()
    local game = powerup():play("445566")
    assert.same({ 7, 6, false }, { game.columns, game.rows, game.over })
    assert.equal(1, game:play(7).winner)
  end)

  for _, name in ipairs(SPECIALS) do
    describe("has a special disc, " .. name .. ", that", function()
      it("each side has one of", function()
        local game = powerup()
        assert.same({ 1, 1 }, { game:stock(1, name), game:stock(2, name) })
        game:play(name .. ":1")
        assert.same({ 0, 1 }, { game:stock(1, name), game:stock(2, name) })
        while game.player == 1 do
          game:play(2)
        end
        assert.equal(7, #legal(game, name))
        assert.same({}, legal(game:play(3), name))
      end)

      it("needs room in the column", function()
        assert.same({ name .. ":3" }, legal(nearly_full("##.####"), name))
      end)

      it("counts as its owner's in a later line", function()
        local game = powerup({ ".11...." }):play(name .. ":1")
        assert.same({ 1, name }, { game:get(6, 1) })
        while game.player == 1 do
          game:play(7)
        end
        assert.equal(1, game:play("7 4").winner)
      end)
    end)
  end

  for _, name in ipairs({ "anvil", "double", "bomb" }) do
    it("is won at once by a line that " .. name .. " completes", function()
      assert.equal(1, powerup({ "111...2" }):play(name .. ":4").winner)
    end)
  end

  describe("lets an anvil", function()
    it("remove everything below it, land at the bottom, and end the turn", function()
      local game = powerup({ "2......", "1......", "2......", "#1.....", "22....." }):play("anvil:1")
      assert.board({ ".1.....", "12....." }, game)
      assert.equal(2, game.player)
    end)

    it("make no line on its way down", function()
      assert.is_false(powerup({ "111....", "2212..." }):play("anvil:4").over)
    end)
  end)

  describe("follows a double", function()
    it("at once with a plain disc, and nothing else", function()
      local game = powerup({ "2......" }):play("double:4")
      assert.same({ 1, { "1", "2", "3", "4", "5", "6", "7" } }, { game.player, game:legal() })
      assert.equal(2, game:play(4).player)
    end)

    it("with a disc that may win", function()
      assert.equal(1, powerup({ "11....." }):play("double:3 4").winner)
    end)

    it("with nothing, if it filled the board", function()
      local game = nearly_full("##.####"):play("double:3")
      assert.same({ true }, { game.over, game.winner })
    end)
  end)

  describe("follows a wall", function()
    it("at once with a plain disc, and nothing else", function()
      local game = powerup({ "2......" }):play("wall:4")
      assert.same({ 1, { "1", "2", "3", "4", "5", "6", "7" } }, { game.player, game:legal() })
      assert.equal(2, game:play(4).player)
    end)

    it("that may not itself complete a line", function()
      local walls = legal(powerup({ "111...." }), "wall")
      assert.same({ "wall:1", "wall:2", "wall:3", "wall:5", "wall:6", "wall:7" }, walls)
    end)

    it("with a disc that may not complete one either, though a later disc may", function()
      local game = powerup({ "11....." }):play("wall:3")
      assert.same({ "1", "2", "3", "5", "6", "7" }, game:legal())
      assert.equal(1, game:play("7 7 4").winner)
    end)

    it("with nothing, if every disc would complete a line", function()
      local game = nearly_full("11..###"):play("wall:3")
      assert.same({ false, 2 }, { game.over, game.player })
      assert.same({ "anvil:4" }, legal(game, "anvil"))
    end)
  end)

  describe("follows a bomb", function()
    it("with a blast of an opponent's disc in the bottom row, and nothing else", function()
      local game = powerup({ "2......", "12#..2." }):play("bomb:7")
      assert.same({ 1, { "blast:2", "blast:6" } }, { game.player, game:legal() })
    end)

    it("with a blast that makes the column fall, and ends the turn", function()
      local game = powerup({ "1......", "2......" }):play("bomb:1 blast:1")
      assert.board({ "1......", "1......" }, game)
      assert.same({ 2, {} }, { game.player, legal(game, "blast") })
    end)

    it("with a blast that can win for either side", function()
      assert.equal(1, powerup({ "1......", "2111..." }):play("bomb:7 blast:1").winner)
      assert.equal(2, powerup({ "2......", "1222...", "2#1#..." }):play("bomb:7 blast:1").winner)
    end)

    it("with a blast even when the bomb filled the board", function()
      assert.same({ "blast:1" }, nearly_full("##.####", "2######"):play("bomb:3"):legal())
    end)

    it("with nothing, if the opponent has no disc there", function()
      local game = powerup({ "2......", "1#....." }):play("bomb:7")
      assert.same({ 2, 7, {} }, { game.player, #legal(game, "disc"), legal(game, "blast") })
    end)
  end)

  it("is drawn on a full board, whatever is left in stock", function()
    local game = powerup():play(rounds.DRAWN)
    assert.same({ true }, { game.over, game.winner })
  end)

  it("works for three: a skipped follow-up passes the turn, and either opponent can be blasted", function()
    local game = neondrop.game(rounds.built_on("powerup", { players = 3, rows = 4 })):play("bomb:1")
    assert.equal(2, game.player)
    assert.same({ "blast:1", "blast:2" }, game:play("2 bomb:3"):legal())
    assert.equal(3, neondrop.game(rounds.built_on("powerup", { players = 3 }), { player = 2 }):play("bomb:1").player)
  end)
end)
