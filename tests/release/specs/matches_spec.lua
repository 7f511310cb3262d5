local function started(mod, options)
  return neondrop.match(mod, options):press("up")
end

local function play(match, ...)
  for _, key in ipairs({ ... }) do
    match:press(key):wait(1000)
  end
  return match
end

it("goes through the states", function()
  local match = neondrop.match("classic")
  assert.equal("ready", match.state)
  assert.equal("playing", match:press("down").state)
  assert.equal("dropping", match:press("down", "left").state)
  assert.equal(1, match.game.turn)
  assert.same({ "playing", 4, 2 }, { match:wait(1000).state, match.column, match.game.turn })
  play(match, "1", "4", "1", "4", "1", "4")
  assert.same({ "over", { 1, 0 } }, { match.state, match.tally })
  assert.same({ 1, 0 }, match:press("up").tally)
  assert.same({ 1, 1 }, { match.game.turn, match.game.player })
end)

it("moves the selector", function()
  local match = started("classic")
  assert.equal(2, match:press("left", "left").column)
  assert.equal(3, match:press("right").column)
  assert.board({ "..1...." }, play(match, "space").game)
end)

it("plays each digit", function()
  assert.board({ "123123123" }, play(started("trio"), "1", "2", "3", "4", "5", "6", "7", "8", "9").game)
end)

it("follows the mouse", function()
  local match = started("classic")
  assert.equal(6, match:point(6).column)
  assert.board({ ".1....." }, match:click(2):wait(1000))
end)

it("selects pieces", function()
  local match = started("powerup")
  assert.equal("disc", match.selected)
  assert.equal("double", match:press("tab", "tab").selected)
  assert.equal("anvil", match:press("shift+tab").selected)
end)

it("undoes and redoes", function()
  local match = play(started("classic"), "1", "2", "3")
  assert.board({ "1......" }, play(match, "u", "ctrl+z").game)
  assert.board({ "121...." }, play(match, "r", "ctrl+y").game)
end)

it("pauses", function()
  local match = started("blocks", { deal = { "O" } })
  assert.is_false(match.paused)
  assert.is_true(match:press("p").paused)
  assert.equal(1, match:wait(5000).row)
  assert.equal(3, match:press("p"):wait(1700).row)
end)

it("ignores the window's keys", function()
  local match = started("classic"):press("h", "v", "m", "esc", "escape", "enter", "LEFT")
  assert.same({ "playing", 3, 1 }, { match.state, match.column, match.game.turn })
end)

it("fails on an unknown key", function()
  started("classic"):press("no such key")
end)

it("lets a piece fall", function()
  local match = started("classic")
  assert.is_nil(match.falling)
  local before = match:press("down").falling
  local after = match:frame(20).falling
  assert.near(0.11, after.vy - before.vy, 1e-6)
  assert.near(-37.8, after.y, 1e-3)
  local heavy = started({ gravity = 0.011 }):press("down")
  assert.near(0.22, heavy:frame(20).falling.vy - before.vy, 1e-6)
end)

it("steers a piece", function()
  local match = started("blocks", { deal = { "I", "O" } })
  assert.same({ 1, 1, "I" }, { match.rotation, match.row, match.selected })
  assert.equal(2, match:press("down").row)
  assert.equal(2, match:press("up").rotation)
  assert.board({ "..1111...." }, play(match:press("left"), "space").game)
end)

it("says why a move was refused", function()
  local match = started({ rows = 1 })
  assert.is_nil(match.refused)
  assert.is_string(play(match, "1", "1").refused)
  assert.is_nil(play(match, "2").refused)
end)

it("takes a game's options", function()
  local match = neondrop.match("classic", { seed = 3, layout = { "#......" }, player = 2 })
  assert.board({ "#2....." }, play(match:press("up"), "2").game)
end)
