local rounds = require("rounds")

local function twist(layout)
  return neondrop.game("twist", { layout = layout })
end

describe("twist", function()
  it("has five rings of six cells", function()
    local game = twist()
    assert.same({ 5, 6 }, { game.rows, game.columns })
  end)

  it("asks for a drop, then for a turn or a pass, from the same player", function()
    local game = twist()
    assert.same({ "1", "2", "3", "4", "5", "6" }, game:legal())
    assert.equal(1, game:play("3").player)
    assert.same({ "left:@5", "right:@5", "pass" }, game:legal())
    assert.equal(2, game:play("pass").player)
    assert.board({ "..1..." }, game)
    assert.same({ "1", "2", "3", "4", "5", "6" }, game:legal())
  end)

  it("offers every ring that holds a disc", function()
    assert.same({ "left:@4", "left:@5" }, rounds.legal(twist():play("3 pass 3"), "left"))
  end)

  it("turns a ring either way, round the edge", function()
    assert.board({ "2...11" }, twist({ "12...." }):play("6 left:@5"))
    assert.board({ "112..." }, twist({ "12...." }):play("6 right:@5"))
  end)

  it("turns no other ring, and lets discs fall", function()
    assert.board({ "2.....", "21...1" }, twist({ "2.....", "12...." }):play("3 left:@5"))
    assert.board({ "1.....", "22...." }, twist({ "2.....", "2....." }):play("1 right:@4"))
  end)

  it("is won at once by a drop, round the edge too", function()
    assert.same({ "5,5 5,6 5,1 5,2" }, rounds.cells(twist({ "1...11" }):play("2").lit))
  end)

  it("is won by a turn, even for the other player", function()
    assert.equal(1, twist({ "...1..", "11.2.." }):play("6 left:@4").winner)
    assert.equal(2, twist({ "....2.", "222.1." }):play("6 left:@4").winner)
  end)

  it("gives the win to the mover when a turn makes a line for each", function()
    local game = twist({ ".12...", "12#...", "12#...", "12#..." }):play("5 left:@2")
    assert.board({ "12....", "12#...", "12#...", "12#.1." }, game)
    assert.equal(1, game.winner)
  end)

  it("allows a turn after the last drop, and is then a draw", function()
    local game = twist({ ".#####", "######", "######", "######", "######" }):play("1")
    assert.is_false(game.over)
    assert.is_true(game:play("right:@1").over)
    assert.is_nil(game.winner)
  end)
end)
