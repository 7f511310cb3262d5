local rounds = require("rounds")

local GRAVITY, CELL, FRAME = 0.0055, 80, 1000 / 60
local EXACT = 1e-9

---@param mod? string|neondrop.Mod
---@param layout? string[]
---@return neondrop.SpecMatch
local function let_go(mod, layout)
  return rounds.started(mod or "classic", { layout = layout }):press("down")
end

---@param match neondrop.SpecMatch
---@return integer
local function frames_to_land(match)
  local frames = 0
  while match.state == "dropping" do
    frames = frames + 1
    match:frame(FRAME)
  end
  return frames
end

describe("a falling disc", function()
  it("starts at rest, half a cell above the board's top edge", function()
    assert.same({ y = -CELL / 2, vy = 0 }, let_go().falling)
  end)

  it("gains speed first and then moves, in each frame", function()
    local match, y, vy = let_go(), -CELL / 2, 0
    for _, dt in ipairs({ 10, 16, 1, 0, 33, 7.5, 25 }) do
      vy = vy + GRAVITY * dt
      y = y + vy * dt
      match:frame(dt)
      assert.near(vy, match.falling.vy, EXACT)
      assert.near(y, match.falling.y, EXACT)
    end
  end)

  it("moves in sixtieths of a second while a spec waits", function()
    local y = let_go():wait(6 * FRAME).falling.y
    assert.near(-CELL / 2 + GRAVITY * FRAME ^ 2 * (1 + 2 + 3 + 4 + 5 + 6), y, EXACT)
  end)

  it("moves no more than a thirtieth of a second in a stalled frame", function()
    local match = let_go():frame(5000)
    assert.equal("dropping", match.state)
    assert.near(GRAVITY * 1000 / 30, match.falling.vy, EXACT)
  end)

  it("takes about 0.42 s to the bottom of the classic board", function()
    assert.near(420, frames_to_land(let_go()) * FRAME, FRAME / 2)
  end)

  it("settles in the frame in which it passes the centre of its cell, and is never seen lower", function()
    local layout = {}
    for row = 6, 1, -1 do
      local match, y, vy = let_go("classic", layout), -CELL / 2, 0
      while y < (row - 0.5) * CELL do
        assert.near(y, match.falling.y, EXACT)
        assert.board(layout, match)
        vy = vy + GRAVITY * FRAME
        y = y + vy * FRAME
        match:frame(FRAME)
      end
      assert.same({ "playing", 1 }, { match.state, (match.game:get(row, 4)) })
      assert.is_nil(match.falling)
      layout[#layout + 1] = "...#..."
    end
  end)

  it("lands in the same cell whatever the frames are", function()
    for _, dt in ipairs({ 0.5, 7, 33, 100000 }) do
      local match = let_go("classic", { "...2..." })
      while match.state == "dropping" do
        match:frame(dt)
      end
      assert.board({ "...1...", "...2..." }, match)
    end
  end)

  it("lands on the column's highest cell, whatever holes are under that", function()
    local match = let_go("classic", { "...#...", ".......", "......." }):wait(1000)
    assert.board({ "...1...", "...#...", ".......", "......." }, match)
  end)

  it("falls through cells of 80 on a board of any size", function()
    -- n frames cover GRAVITY × FRAME² × n(n + 1) / 2, and 64 rows are 5,120.
    assert.equal(82, frames_to_land(let_go({ rows = 64 })))
  end)

  it("obeys a mod's own gravity", function()
    assert.near(0.2, let_go({ gravity = 0.02 }):frame(10).falling.vy, EXACT)
  end)

  it("hangs in the air during a pause", function()
    local match = let_go():wait(100)
    local before = match.falling
    assert.same(before, match:press("p"):wait(5000).falling)
    assert.equal("playing", match:press("p"):wait(1000).state)
  end)
end)
