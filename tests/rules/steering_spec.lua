local steering = require("helpers.steering")
local trials = require("helpers.trials")
local pose, press, started = steering.pose, steering.press, steering.started

local BAR = { { "...", "###", "..." }, { ".#.", ".#.", ".#." } }
local T = { { ".#.", "###", "..." }, { ".#.", ".##", ".#." }, { "...", "###", ".#." }, { ".#.", "##.", ".#." } }

---A solo well of 7×8 with one steered dot, and with these keys in place of its own.
local function well(changes)
  local mod = { players = 1, rows = 8, win_length = false, descent = 1000, pieces = { { name = "dot" } } }
  for key, value in pairs(changes) do
    mod[key] = value
  end
  return mod
end

local function well_of(rotations, kicks, spin)
  return well({ pieces = { { name = "piece", rotations = rotations, kicks = kicks, spin = spin } } })
end

local function holding(changes)
  local mod = well(changes or {})
  mod.hold, mod.deal, mod.preview = true, "bag", 2
  mod.pieces = changes and changes.pieces
    or { { name = "dot" }, { name = "pair", rotations = { { "##" } } }, { name = "bar", rotations = BAR } }
  return mod
end

describe("hidden rows", function()
  it("have a piece appear with its lowest cell in the last of them, or as near as its height allows", function()
    local pieces = { { name = "post", rotations = { { "#", "#", "#" } } } }
    assert.equal(2, started(well({ hidden_rows = 4, pieces = pieces })).row)
    assert.equal(1, started(well({ hidden_rows = 2, pieces = pieces })).row)
  end)

  it("form lines", function()
    local game = neondrop.game({ hidden_rows = 3, layout = steering.repeated("#......", 2) }):play("1212121")
    assert.same({ 1, "1......" }, { game.winner, game.board[1] })
  end)

  it("leave row 1 as the ceiling", function()
    local mod = well_of(BAR, { ["1>2"] = { { 0, 0 } } })
    mod.hidden_rows = 1
    assert.equal(1, started(mod):press("x").rotation)
    assert.equal(2, started(mod):press("down", "x").rotation)
  end)
end)

describe("a preview", function()
  it("can show six pieces, and not seven", function()
    assert.equal(6, #neondrop.game({ deal = "bag", preview = 6 }).upcoming)
    trials.refused({ deal = "bag", preview = 7 }, "preview", "6")
  end)
end)

describe("hold", function()
  local DEAL = { deal = { "dot", "pair", "bar", "pair", "bar", "dot" } }

  it("is no move of a mod that lacks the key", function()
    assert.is_false(steering.is_legal(neondrop.game("blocks"), "hold"))
    assert.equal(1, started("blocks"):press("c").game.turn)
  end)

  it("takes the next piece if none is held", function()
    local game = neondrop.game(holding(), DEAL):play("hold")
    assert.same({ "dot", "pair", { "bar", "pair" } }, { game.held, game.piece, game.upcoming })
  end)

  it("takes the held piece otherwise, and leaves the preview alone", function()
    local game = neondrop.game(holding(), DEAL):play("hold 1 hold")
    assert.same({ "bar", "dot", { "pair", "bar" } }, { game.held, game.piece, game.upcoming })
  end)

  it("is not legal again until a piece is placed", function()
    local game = neondrop.game(holding(), DEAL):play("hold")
    assert.is_false(steering.is_legal(game, "hold"))
    assert.has_error(function() game:play("hold") end, "cannot hold again")
    assert.is_true(steering.is_legal(game:play("1"), "hold"))
  end)

  it("is not renewed by an action", function()
    local game = neondrop.game(holding({ actions = { { name = "pass", aim = "none" } } })):play("hold pass")
    assert.is_false(steering.is_legal(game, "hold"))
  end)

  it("keeps the turn, and each player's piece apart", function()
    local game = neondrop.game(holding({ players = 2 }), DEAL):play("hold")
    assert.same({ 1, 2 }, { game.player, game.turn })
    assert.same({ 2 }, { game:play("1").player, game.held })
    assert.equal("bar", game:play("hold").held)
    assert.equal("dot", game:play("4").held)
  end)

  it("runs no hook and spends no stock", function()
    local function count(game)
      game:add_score(1, 1)
    end
    local pieces = { { name = "one", stock = 5 }, { name = "two", stock = 5 } }
    local game = neondrop.game(holding({ pieces = pieces, on_move = count, on_turn_end = count })):play("hold")
    assert.same({ 0, 5, 5 }, { game:score(1), game:stock(1, "one"), game:stock(1, "two") })
  end)

  it("is part of the position", function()
    -- Every piece is a dot, so only whether the player may hold tells these turns apart.
    local pieces = { { name = "dot", play = function() end } }
    local mod = holding({ pieces = pieces, repetition = 2 })
    local game = neondrop.game(mod):play("hold 1")
    assert.is_false(game.over)
    assert.is_true(game:play("1").over)
  end)

  it("keeps the kinds in a piece's slots", function()
    local kinds = { { name = "red", mark = "r" }, { name = "green", mark = "g" } }
    local pieces = { { name = "pair", rotations = { { "12" } }, kinds = { "red", "green" } } }
    local deal = { "pair:rg", "pair:gg", "pair:rr" }
    local game = neondrop.game(holding({ kinds = kinds, pieces = pieces }), { deal = deal })
    assert.equal("pair:rg", game:play("hold").held)
    assert.board({ "gg.rg.." }, game:play("1 hold 4"))
  end)

  it("is not legal when the piece that it brings has no room", function()
    local game = neondrop.game(holding(), { layout = steering.repeated("....#..", 8), deal = { "dot", "bar" } })
    assert.has_error(function() game:play("hold") end, "no room")
  end)

  it("does not save a player whose dealt piece has no room", function()
    local options = { layout = steering.repeated("....#..", 8), deal = { "dot", "dot", "bar", "dot" } }
    assert.is_true(neondrop.game(holding(), options):play("hold 1").over)
  end)

  it("is on C, and brings a piece back at the top in its first rotation", function()
    local match = press(started(holding(), { deal = { "bar", "dot", "pair" } }), "down down x left c")
    assert.same({ "playing", "dot" }, { match.state, match.selected })
    steering.let_go(match):press("c")
    assert.same({ "bar", { 1, 3, 1 } }, { match.selected, pose(match) })
  end)

  it("can be undone", function()
    local match = started(holding(), DEAL):press("c", "u")
    assert.same({ "dot" }, { match.selected, match.game.held })
  end)

  it("works for pieces that are not steered", function()
    local mod = holding()
    mod.descent = nil
    assert.board({ "..11..." }, started(mod, DEAL):press("c", "3"):wait(1000))
  end)
end)

describe("lock", function()
  local function resting(lock, layout)
    return press(started(well({ lock = lock }), { layout = layout }), "floor")
  end

  local function assert_locks_in(ms, match)
    assert.equal("playing", match:wait(ms - 5).state)
    assert.equal(1, match.game.turn)
    assert.is_true(match:frame(10).state == "dropping" or match.game.turn == 2)
  end

  it("plays a resting piece after its delay", function()
    assert_locks_in(200, resting({ delay = 200 }))
    assert_locks_in(500, resting({}))
  end)

  it("is started again by a shift, as often as `resets` says", function()
    assert_locks_in(200, resting({ delay = 200, resets = 1 }):wait(150):press("left"))
    assert_locks_in(50, resting({ delay = 200, resets = 1 }):wait(150):press("left"):wait(150):press("left"))
    assert_locks_in(50, resting({ delay = 200, resets = 0 }):wait(150):press("left"))
  end)

  it("is started again by a turn, from the same count", function()
    local mod = well_of({ { "#.", "##" }, { ".#", "##" } }, { ["1>2"] = { { 0, 0 } } })
    mod.lock = { delay = 200, resets = 1 }
    assert_locks_in(200, press(started(mod), "floor"):wait(150):press("x"))
    assert_locks_in(50, press(started(mod), "floor"):wait(150):press("x"):wait(150):press("left"))
  end)

  it("is not started again by a key that moves nothing", function()
    assert_locks_in(50, resting({ delay = 200 }, { "..#...." }):wait(150):press("left", "down"))
  end)

  it("has its resets back at a new lowest row", function()
    local match = resting({ delay = 200, resets = 1 }, { "..##..." }):wait(150):press("left"):wait(150)
    assert_locks_in(200, match:press("left", "down"):wait(150):press("left"))
  end)

  it("spends no reset on keys that come before the piece rests", function()
    local match = press(started(well({ lock = { delay = 200, resets = 1 } })), "left right left floor")
    assert_locks_in(200, match:wait(150):press("left"))
  end)

  it("lets `set_descent` go below a millisecond", function()
    local function hurry(game)
      game:set_descent(0.001)
    end
    assert.equal(0.1, neondrop.game(well({ lock = {}, on_start = hurry })).descent)
    assert.equal(1, neondrop.game(well({ on_start = hurry })).descent)
  end)
end)

describe("a piece with no kicks", function()
  it("turns forward with Up and X, back with Z and halfway with A", function()
    for key, rotation in pairs({ up = 2, x = 2, z = 4, a = 3 }) do
      assert.equal(rotation, started(well_of(T)):press("down", key).rotation, key)
    end
  end)

  it("has no half turn unless it has four rotations", function()
    assert.equal(1, started(well_of({ T[1], T[2], T[3] })):press("down", "a").rotation)
  end)

  it("goes where that many forward turns would take it", function()
    for _, place in ipairs({ "floor", "down x left left left", "down x x x right right right floor" }) do
      assert.same(pose(press(started(well_of(T)), place .. " x x x")), pose(press(started(well_of(T)), place .. " z")))
      assert.same(pose(press(started(well_of(T)), place .. " x x")), pose(press(started(well_of(T)), place .. " a")))
    end
  end)

  it("makes none of those turns if one is refused", function()
    local rotations = { { "#" }, { "#", "#" }, { "###" }, { "#" } }
    local match = started(well_of(rotations), { layout = steering.repeated("###.###", 8) })
    assert.equal(1, match:press("z").rotation)
    assert.equal(1, match:press("a").rotation)
    assert.equal(2, match:press("x").rotation)
  end)
end)

describe("a piece with kicks", function()
  it("makes only the turns that it lists", function()
    local mod = well_of(T, { ["1>4"] = { { 0, 0 } } })
    assert.equal(1, started(mod):press("x", "up", "a").rotation)
    assert.equal(4, started(mod):press("z", "z", "x").rotation)
    local legal = table.concat(neondrop.game(mod):legal(), " ")
    assert.equal("1 2 3 4 5 1r4 2r4 3r4 4r4 5r4 6r4", legal)
  end)

  it("takes the first shift that fits, each from where its box was", function()
    local mod = well_of(BAR, { ["1>2"] = { { 0, 0 }, { 1, 0 }, { -1, 2 }, { -1, 0 } } })
    assert.same({ 6, 6, 2 }, pose(press(started(mod), "floor x")))
    assert.same({ 6, 6, 2 }, pose(press(started(mod), "right right floor x")))
  end)

  it("does not turn if none fits", function()
    assert.same({ 8, 3, 1 }, pose(press(started(well_of(BAR, { ["1>2"] = { { 0, 0 } } })), "floor x")))
  end)
end)

describe("a spin", function()
  local KICKS = { ["1>2"] = { { 0, 0 }, { -1, 0 } } }

  local function spinner(spin)
    local mod = well_of(BAR, KICKS, spin)
    function mod.on_move(game, move)
      game:set_var("kick", move.kick or "none")
    end
    return mod
  end

  local function kick_after(keys, spin)
    return steering.let_go(press(started(spinner(spin)), keys)).game:var("kick")
  end

  it("gives the hook the number of the shift, when the piece is let go at rest", function()
    assert.equal(1, kick_after("down down down down down down x", true))
    assert.equal(2, kick_after("floor x", true))
  end)

  it("is cleared by a fall or a shift", function()
    assert.equal("none", kick_after("down x", true))
    assert.equal("none", kick_after("down x floor", true))
    assert.equal("none", kick_after("floor x left right", true))
  end)

  it("is not cleared by a key that moves nothing", function()
    assert.equal(2, kick_after("floor x down z", true))
  end)

  it("is not reported without `spin`", function()
    assert.equal("none", kick_after("floor x"))
    assert.has_error(function() neondrop.game(spinner()):play("4r2k2") end, "spin")
  end)

  it("is written with k, and listed only if the keys can make it", function()
    local game = neondrop.game(spinner(true))
    for move, is_legal in pairs({ ["4r2"] = true, ["4r2k1"] = true, ["4r2k2"] = true, ["1r2k1"] = false }) do
      assert.equal(is_legal, steering.is_legal(game, move), move)
    end
    for _, move in ipairs({ "4r2k3", "4r2k0", "4r2k999", "1r2k1", "3k1" }) do
      assert.has_error(function() game:play(move) end, "kick")
    end
    assert.equal(2, game:play("4r2@6k2"):var("kick"))
  end)

  it("is the only way to write a place that nothing else reaches", function()
    local game = neondrop.game("marathon", { layout = { "####......", "###...####", "####.#####" }, deal = { "T" } })
    assert.is_true(steering.is_legal(game, "4r3@23k1"))
    assert.has_error(function() game:play("4r3@23") end, "only a spin")
  end)
end)

describe("no piece stays in hand for ever", function()
  local CLIMBING = { ["1>2"] = { { -3, 0 }, { -1, 0 }, { 0, 0 } }, ["2>1"] = { { -3, 0 }, { -1, 0 }, { 0, 0 } } }
  local KEYS = { "x", "z", "a", "c", "left", "right", "down" }
  local STYLES = {
    ["turns at every step"] = function() return "x" end,
    ["turns now and then"] = function(step) return step % 7 == 0 and "x" or "a" end,
    ["shifts to and fro"] = function(step) return step % 2 == 0 and "left" or "right" end,
    ["holds"] = function() return "c" end,
    ["presses keys by chance"] = function() return KEYS[math.random(#KEYS)] end,
  }

  for style, key_at in pairs(STYLES) do
    for rule, lock in pairs({ with = {}, without = false }) do
      it(("when its kicks climb and the player %s, %s `lock`"):format(style, rule), function()
        local pieces = { { name = "bar", rotations = BAR, kicks = CLIMBING } }
        local match = started(holding({ pieces = pieces, descent = 100, lock = lock or nil }))
        -- This is time enough for all the resets in each of the eight rows.
        local step = 0
        while not table.concat(match.game.board):find("1") do
          step = step + 1
          assert(step * 50 < 70000, "the piece is still in hand")
          match:press(key_at(step)):frame(50)
        end
      end)
    end
  end
end)

describe("a wrong kick table", function()
  trials.each_refused(it, function(kicks) return well_of(BAR, kicks) end, {
    { "with an unknown rotation", { ["1>3"] = { { 0, 0 } } }, "1>3", "rotation 3" },
    { "with rotation 0", { ["0>1"] = { { 0, 0 } } }, "0>1", "rotation 0" },
    { "with a turn to the same rotation", { ["1>1"] = { { 0, 0 } } }, "1>1" },
    { "with a key that names no turn", { ["1-2"] = { { 0, 0 } } }, "1-2" },
    { "that is a list", { { 0, 0 } }, "kicks" },
    { "with too many shifts", { ["1>2"] = steering.repeated({ 0, 0 }, 33) }, "1>2", "32" },
    { "with no shift", { ["1>2"] = {} }, "1>2" },
    { "with a shift past the bottom", { ["2>1"] = { { 8, 0 } } }, "2>1", "8 rows" },
    { "with a shift past the side", { ["2>1"] = { { 0, -7 } } }, "2>1", "-7 columns" },
    { "with a vast shift", { ["2>1"] = { { math.mininteger, 0 } } }, "2>1", "past" },
    { "with half a cell", { ["1>2"] = { { 0, 0.5 } } }, "1>2", "whole number" },
    { "with a bare shift", { ["1>2"] = { 0, 0 } }, "1>2", "{ rows, columns }" },
  })

  it("is not one at the limits", function()
    local shifts = steering.repeated({ -7, -6 }, 30, { 7, 6 }, { 0, 0 })
    assert.equal(2, started(well_of(BAR, { ["1>2"] = shifts })):press("down", "x").rotation)
  end)
end)

describe("a wrong mod", function()
  trials.each_refused(it, function(mod) return mod end, {
    { "with spin and no kicks", well_of(BAR, nil, true), "spin", "kicks" },
    { "with hold and no deal", { hold = true, preview = 1 }, "hold", "deal" },
    { "with hold and no preview", { hold = true, deal = "bag" }, "hold", "preview" },
    { "with hold and an action of that name", holding({ actions = { { name = "hold" } } }), "hold", "name" },
    { "with a hold that is no boolean", { hold = 1, deal = "bag", preview = 1 }, "hold" },
    { "with a lock that is a number", well({ lock = 500 }), "lock" },
    { "with a negative delay", well({ lock = { delay = -1 } }), "delay" },
    { "with endless resets", well({ lock = { resets = math.huge } }), "resets" },
    { "with a misspelt key in its lock", well({ lock = { reset = 3 } }), "resets" },
  })

  it("is not one whose own action is called hold, if it lacks the key", function()
    local action = { name = "hold", aim = "none", play = function(game) game:add_score(game.player, 5) end }
    local game = neondrop.game({ actions = { action } }):play("hold")
    assert.same({ 5, 2 }, { game:score(1), game.player })
  end)
end)
