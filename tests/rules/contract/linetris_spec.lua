for _, name in ipairs({ "linetris", "linetris_after" }) do
  describe(name, function()
    it("keeps a bottom row that has a gap", function()
      assert.board({ "121212." }, neondrop.game(name):play("123456"))
    end)

    it("removes a full bottom row, and all above it moves down", function()
      local game = neondrop.game(name):play("11123456")
      assert.board({ "1......", "2......" }, game:play(7))
      assert.same({ false, 2 }, { game.over, game.player })
    end)

    it("is won by a line that stays", function()
      assert.equal(1, neondrop.game(name):play("4455667").winner)
    end)
  end)
end

describe("a line that also fills the bottom row", function()
  local options = { layout = { "212111." } }

  it("vanishes with it in linetris", function()
    local game = neondrop.game("linetris", options):play(7)
    assert.is_false(game.over)
    assert.board({}, game)
  end)

  it("wins in linetris_after, and the row stays", function()
    local game = neondrop.game("linetris_after", options):play(7)
    assert.equal(1, game.winner)
    assert.board({ "2121111" }, game)
  end)
end)
