---The windows that a player owns, found by trying every one.
---@param game neondrop.SpecGame
---@param player integer
---@return integer
local function windows(game, player)
  local count = 0
  for _, step in ipairs({ { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } }) do
    for index = 0, game.rows * game.columns - 1 do
      local row, column, owned = index // game.columns + 1, index % game.columns + 1, 0
      while owned < 4 and game:get(row + owned * step[1], column + owned * step[2]) == player do
        owned = owned + 1
      end
      count = count + owned // 4
    end
  end
  return count
end

describe("scoring every window", function()
  it("plays on past a line, and scores nothing yet", function()
    local game = neondrop.game("windows"):play("4455667")
    assert.same({ false, 0 }, { game.over, game:score(1) })
  end)

  it("scores each window of four on the full board, and the most windows win", function()
    for _ = 1, 40 do
      local game = neondrop.game("windows")
      for _ = 1, 42 do
        local legal = game:legal()
        game:play(legal[math.random(#legal)])
      end
      local first, second = windows(game, 1), windows(game, 2)
      assert.same({ true, first, second }, { game.over, game:score(1), game:score(2) })
      assert.equal(first > second and 1 or second > first and 2 or nil, game.winner)
    end
  end)
end)
