describe("a wild disc", function()
  it("can be played once by each player", function()
    local game = neondrop.game("wild"):play("wild:1")
    assert.board({ "w......" }, game)
    assert.same({ 0, 1 }, { game:stock(1, "wild"), game:stock(2, "wild") })
  end)

  it("counts for its owner", function()
    assert.equal(1, neondrop.game("wild"):play("1 1 2 2 wild:3 3 4").winner)
  end)

  it("counts for the other player too", function()
    assert.equal(2, neondrop.game("wild"):play("wild:1 2 7 3 7 4").winner)
  end)

  it("can complete a line for each player at once, and the mover wins", function()
    for player = 1, 2 do
      local game = neondrop.game("wild", { layout = { "111.222" }, player = player }):play("wild:4")
      assert.equal(2, #game:lines_at(6, 4))
      assert.equal(player, game.winner)
    end
  end)

  it("makes no line of wild cells alone", function()
    assert.is_false(neondrop.game("wild", { layout = { "www...." } }):play("wild:4").over)
  end)
end)
