describe("Order and Chaos", function()
  it("offers both signs on every cell", function()
    local game = neondrop.game("chaos")
    assert.equal(72, #game:legal())
    assert.equal(70, #game:play("o:1@1"):legal())
  end)

  it("is won for Order by five alike, whoever placed them", function()
    assert.equal(1, neondrop.game("chaos"):play("x:1@1 x:2@2 x:3@3 x:4@4 x:5@5").winner)
    assert.equal(1, neondrop.game("chaos"):play("x:6@6 o:1@1 o:2@1 o:3@1 o:4@1 o:5@1").winner)
  end)

  it("counts neither mixed signs nor six alike", function()
    assert.is_false(neondrop.game("chaos", { layout = { "xxxx.." } }):play("o:5@6").over)
    assert.is_false(neondrop.game("chaos", { layout = { "xxx.xx" } }):play("x:4@6").over)
  end)

  it("is won for Chaos by a full board, unless the last sign makes five", function()
    local layout = { ".xxxxo", "ooxxoo", "xxooxx", "ooxxoo", "xxooxx", "ooxxoo" }
    assert.equal(2, neondrop.game("chaos", { layout = layout }):play("o:1@1").winner)
    assert.equal(1, neondrop.game("chaos", { layout = layout }):play("x:1@1").winner)
  end)
end)
