---@param moves string
---@return boolean
local function can_swap(moves)
  return table.remove(neondrop.game("pie"):play(moves):legal()) == "swap"
end

describe("the pie rule", function()
  it("lets the second player take over the opening disc, and then the first moves", function()
    local game = neondrop.game("pie"):play("3 swap")
    assert.board({ "..2...." }, game)
    assert.equal(1, game.player)
  end)

  it("holds on that turn alone", function()
    assert.is_true(can_swap("3"))
    for _, moves in ipairs({ "", "3 3", "3 3 4", "3 swap", "3 swap 4" }) do
      assert.is_false(can_swap(moves), moves)
    end
  end)

  it("counts the disc for its new owner", function()
    assert.equal(2, neondrop.game("pie"):play("1 swap 7 2 7 3 6 4").winner)
  end)
end)
