local rounds = require("rounds")

local DESCENT = 500

---Eight columns by twelve rows, with the seven pieces and no lines.
---@param descent? number
---@return neondrop.Mod
local function well(descent)
  local pieces = require("tetrominoes")
  return { columns = 8, rows = 12, win_length = false, pieces = pieces, deal = "random", descent = descent }
end

---@param piece string
---@param layout? string[]
---@return neondrop.SpecMatch
local function steering(piece, layout)
  return rounds.started(well(DESCENT), { deal = { piece, "O" }, layout = layout })
end

---@param match neondrop.SpecMatch
---@param key string
---@param times integer
---@return neondrop.SpecMatch
local function hold(match, key, times)
  for _ = 1, times do
    match:press(key)
  end
  return match
end

---@param match neondrop.SpecMatch
---@return integer[]
local function pose(match)
  return { match.row, match.column, match.rotation }
end

describe("dealing", function()
  it("starts with the pieces of the option `deal`, then goes on by chance", function()
    local game = neondrop.game(well(), { deal = { "T", "T", "I" } })
    for index, name in ipairs({ "T", "T", "I" }) do
      assert.equal(name, game.piece)
      game:play(2 * index - 1)
    end
    assert.matches("^[SOIZTJL]$", game.piece)
  end)

  it("leaves `piece` nil where the player chooses", function()
    assert.is_nil(neondrop.game("classic").piece)
  end)

  it("offers only the piece that was dealt", function()
    local game = neondrop.game(well(), { deal = { "O" } })
    assert.same({ "1", "2", "3", "4", "5", "6", "7" }, game:legal())
    assert.has_error(function()
      game:play("I:1")
    end, "not the piece that was dealt")
  end)

  it("shows the pieces ahead, and deals them in that order", function()
    local mod = well()
    mod.preview = 2
    local game = neondrop.game(mod, { deal = { "S", "Z", "L", "J" } })
    assert.same({ "S", { "Z", "L" } }, { game.piece, game.upcoming })
    game:play(1)
    assert.same({ "Z", { "L", "J" } }, { game.piece, game.upcoming })
  end)
end)

describe("a hovering piece", function()
  local match

  before_each(function()
    match = rounds.started(well(), { deal = { "L", "I" } })
  end)

  it("stays above the board until it is dropped", function()
    match:wait(60000)
    assert.equal("playing", match.state)
    assert.is_nil(match.row)
  end)

  it("turns with Up, through its four positions and back", function()
    for _, rotation in ipairs({ 2, 3, 4, 1 }) do
      assert.equal(rotation, match:press("up").rotation)
    end
  end)

  it("drops as it is turned, rigid, and the next starts unturned", function()
    match:press("up", "up", "up", "down")
    assert.equal("dropping", match.state)
    assert.board({ "...111..", "...1...." }, match:wait(2000))
    assert.same({ "I", 1 }, { match.selected, match.rotation })
  end)

  it("wraps at the last column that it fits in", function()
    assert.equal(7, hold(match, "right", 3).column)
    assert.equal(1, match:press("right").column)
    assert.equal(7, match:press("left").column)
  end)

  it("shifts when it is turned against the wall", function()
    hold(match, "right", 3):press("up", "down"):wait(2000)
    assert.board({ ".......1", ".....111" }, match)
  end)

  it("cannot be sent under an overhang", function()
    assert.has_error(function()
      neondrop.game(well(), { deal = { "O" }, layout = { "##......", "........", "........" } }):play("1@11")
    end, "only a steered piece")
  end)
end)

describe("a steered piece", function()
  it("appears in its first position, its box centred and its top cell in the top row", function()
    -- The box covers columns 3 to 6, and each first position starts in its second column.
    for _, piece in ipairs(require("tetrominoes")) do
      assert.same({ 1, 4, 1 }, pose(steering(piece.name)), piece.name)
    end
  end)

  it("does not move before the round starts", function()
    assert.equal(1, neondrop.match(well(DESCENT)):wait(10000):press("down").row)
  end)

  it("steps down one row at a time, while the match is playing", function()
    local match = steering("O"):wait(DESCENT - 20)
    for row = 1, 5 do
      assert.same({ "playing", row }, { match.state, match.row })
      assert.equal(row + 1, match:wait(40).row)
      match:wait(DESCENT - 40)
    end
  end)

  it("loses no more than a thirtieth of a second to a stall", function()
    assert.equal(1, steering("O"):frame(60000).row)
  end)

  it("moves at once with Left and Right, and stops at the walls", function()
    local match = steering("O")
    assert.equal(3, match:press("left").column)
    assert.equal(1, hold(match, "left", 9).column)
    assert.equal(7, hold(match, "right", 9).column)
  end)

  it("stops at the stack", function()
    local match = hold(steering("O", { ".#......" }), "down", 10)
    assert.equal(3, hold(match, "left", 9).column)
  end)

  it("is hurried a row by Down, which never lets it go", function()
    local match = steering("O")
    assert.equal(2, match:press("down").row)
    assert.same({ 11, "playing" }, { hold(match, "down", 30).row, match.state })
  end)

  it("turns with Up inside its box, as the tables have it", function()
    local match = steering("T"):press("down", "down")
    for _, expected in ipairs({ { 4, 4, 2 }, { 3, 5, 3 }, { 3, 4, 4 }, { 3, 4, 1 } }) do
      assert.same(expected, pose(match:press("up")))
    end
  end)

  it("is let go by Space: it falls from where it is, from rest, and keys are ignored", function()
    local match = steering("O"):press("down", "down", "left", "space")
    assert.equal("dropping", match.state)
    assert.same({ y = 3.5 * 80, vy = 0 }, match.falling)
    match:press("left", "up", "space"):wait(600)
    assert.board({ "..11....", "..11...." }, match)
    assert.same({ 2, 4 }, { match.game.player, match.column })
  end)

  describe("that is turned", function()
    it("against either wall shifts inside the board", function()
      assert.board({ "1111...." }, hold(steering("I"), "left", 9):press("up", "space"):wait(900))
      assert.board({ "....1111" }, hold(steering("I"), "right", 9):press("up", "space"):wait(900))
    end)

    it("against the stack shifts away from it", function()
      local wall = { "..#.....", "..#.....", "..#.....", "..#....." }
      local match = hold(steering("I", wall), "down", 8):press("up")
      assert.same({ 9, 4, 2 }, pose(match))
    end)

    it("in a shaft stays as it is", function()
      local shaft = {}
      for row = 1, 8 do
        shaft[row] = "..#.#..."
      end
      assert.same({ 9, 4, 1 }, pose(hold(steering("I", shaft), "down", 8):press("up")))
    end)
  end)

  describe("that has come to rest", function()
    local match

    before_each(function()
      match = hold(steering("O"), "down", 10)
    end)

    it("locks shortly after, if it is left alone", function()
      assert.equal(1, match:wait(200).game.turn)
      assert.board({ "...11...", "...11..." }, match:wait(600))
    end)

    it("can still be moved, which gives it more time", function()
      for _ = 1, 3 do
        match:wait(300):press("left")
      end
      assert.board({ "11......", "11......" }, match:wait(800))
    end)

    it("cannot be kept from locking for ever", function()
      for _ = 1, 25 do
        match:press("left", "up"):wait(100):press("right", "down"):wait(100)
      end
      assert.is_true(match.game.turn > 1)
    end)

    it("falls on when it is moved off a ledge", function()
      match = hold(steering("O", { "....#...", "....#..." }), "down", 10)
      assert.equal(9, match.row)
      match:wait(200):press("left"):wait(DESCENT + 40)
      assert.same({ 10, 1 }, { match.row, match.game.turn })
    end)
  end)

  it("cannot be kept in the air by turning, whatever its shape", function()
    for _, piece in ipairs(require("tetrominoes")) do
      local match = hold(steering(piece.name), "down", 12)
      for _ = 1, 200 do
        match:press("up"):wait(50)
      end
      assert.is_true(match.game.turn > 1, piece.name)
    end
  end)

  describe("under an overhang", function()
    local ROOF = { "##......", "........", "........" }
    local TUCKED = { "##......", "11......", "11......" }

    it("can be slid there with the keys", function()
      assert.board(TUCKED, hold(hold(steering("O", ROOF), "down", 10), "left", 3):wait(800))
    end)

    it("is written with its row, and a straight drop without", function()
      local game = neondrop.game(well(DESCENT), { deal = { "O" }, layout = ROOF })
      assert.same({ "1", "1@11", "2", "2@11", "3", "4", "5", "6", "7" }, game:legal())
      assert.board(TUCKED, game:play("1@11"))
    end)

    it("is refused where it cannot get to, or would not rest", function()
      local sealed = { "###.....", "..#.....", "..#....." }
      local game = neondrop.game(well(DESCENT), { deal = { "O" }, layout = sealed })
      for _, move in ipairs({ "1@11", "5@3" }) do
        assert.has_error(function()
          game:play(move)
        end, "cannot reach")
      end
    end)
  end)

  it("comes back where it was left after Tab, so that Tab cannot keep it in the air", function()
    local match = rounds.started({ descent = DESCENT, pieces = { { name = "a" }, { name = "b" } } })
    match:press("left", "down", "down", "tab")
    assert.same({ "b", { 1, 4, 1 } }, { match.selected, pose(match) })
    match:press("tab")
    assert.same({ "a", { 3, 3, 1 } }, { match.selected, pose(match) })
    for _ = 1, 20 do
      match:wait(300):press("tab")
    end
    assert.is_true(match.game.turn > 1)
  end)

  it("stands still during a pause, deaf to the keys, and then goes on", function()
    local match = steering("O"):press("p")
    match:wait(60000):press("left", "down", "up", "space")
    assert.same({ true, "playing", { 1, 4, 1 } }, { match.paused, match.state, pose(match) })
    assert.equal(2, match:press("p"):wait(DESCENT + 20).row)
  end)

  describe("that has no room to appear", function()
    local tower = {}
    for row = 1, 10 do
      tower[row] = "...#...."
    end

    it("leaves the player stuck, though there is room elsewhere", function()
      assert.is_true(neondrop.game(well(DESCENT), { deal = { "I" }, layout = tower }).over)
    end)

    it("ends the round, and keys then wait half a second", function()
      local match = steering("O", tower):press("space")
      assert.equal("over", match.state)
      assert.equal("over", match:wait(480):press("up").state)
      assert.equal("playing", match:wait(40):press("up").state)
    end)
  end)
end)
