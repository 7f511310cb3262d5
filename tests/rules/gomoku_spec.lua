local rounds = require("rounds")

---Plays the stones for player 1, while player 2 plays harmlessly along the bottom row.
local function play_alone(stones)
  local game = neondrop.game("gomoku")
  for index, stone in ipairs(stones) do
    if index > 1 then
      game:play(2 * index .. "@15")
    end
    game:play(stone)
  end
  return game
end

describe("gomoku", function()
  it("is 15 by 15 unless another size is chosen, and every cell can be played", function()
    assert.equal(225, #neondrop.game("gomoku"):legal())
    for _, size in ipairs({ 9, 11, 15 }) do
      local game = neondrop.game("gomoku", { options = { size = size } })
      assert.same({ size, size, size * size }, { game.columns, game.rows, #game:legal() })
    end
  end)

  it("leaves a stone where it is put, and refuses a second one there", function()
    local game = neondrop.game("gomoku"):play("4@2")
    assert.same({ 1, "stone" }, { game:get(2, 4) })
    assert.equal(224, #game:legal())
    assert.has_error(function()
      game:play("4@2")
    end, "illegal")
  end)

  it("is won by five in each direction, and not by four", function()
    assert.is_false(play_alone({ "1@1", "2@1", "3@1", "4@1" }).over)
    assert.equal(1, play_alone({ "1@1", "2@1", "3@1", "4@1", "5@1" }).winner)
    assert.equal(1, play_alone({ "1@1", "1@2", "1@3", "1@4", "1@5" }).winner)
    assert.equal(1, play_alone({ "1@1", "2@2", "3@3", "4@4", "5@5" }).winner)
    assert.equal(1, play_alone({ "5@1", "4@2", "3@3", "2@4", "1@5" }).winner)
  end)

  it("is won by six too", function()
    local game = play_alone({ "1@1", "2@1", "3@1", "5@1", "6@1", "4@1" })
    assert.same({ "1,1 1,2 1,3 1,4 1,5 1,6" }, rounds.cells(game.lit))
  end)

  it("has nothing but stones in the free game", function()
    local mod = require("gomoku")
    assert.same({ columns = 15, rows = 15 }, mod.configure({ size = 15, opening = "free" }))
    assert.same({}, rounds.legal(neondrop.game("gomoku"):play("8@8"), "swap"))
  end)

  for opener = 1, 2 do
    describe("with the swap opening, when player " .. opener .. " opens,", function()
      local function played(moves)
        return neondrop.game("gomoku", { player = opener, options = { opening = "swap" } }):play(moves)
      end

      it("lets the other player take the first stone, and then the opener moves", function()
        local game = played("3@7 swap")
        assert.equal(3 - opener, (game:get(7, 3)))
        assert.equal(opener, game.player)
        assert.equal(224, #game:legal())
      end)

      it("offers the swap on the second move alone", function()
        assert.same({ "swap" }, rounds.legal(played("3@7"), "swap"))
        for _, moves in ipairs({ "", "3@7 swap", "3@7 4@7", "3@7 4@7 5@7", "3@7 swap 4@7" }) do
          assert.same({}, rounds.legal(played(moves), "swap"), moves)
        end
      end)
    end)
  end
end)
