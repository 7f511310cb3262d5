local rounds = require("rounds")
local trials = require("helpers.trials")

local PIECES = { { name = "a", stock = 2 }, { name = "b" }, { name = "c" } }

---What `read` gives inside the first move's `on_move`.
local function in_hook(mod, read, options)
  local seen
  mod.on_move = function(game) seen = read(game) end
  neondrop.game(mod, options):play("1")
  return seen
end

describe("a hook", function()
  it("reads the piece being played, and those dealt ahead", function()
    local mod = { pieces = PIECES, deal = "random", preview = 2 }
    local seen = in_hook(mod, function(game) return { game.piece, game.upcoming } end, { deal = { "c", "a", "b" } })
    assert.same({ "c", { "a", "b" } }, seen)
  end)

  it("reads no piece and an empty preview where players choose", function()
    assert.same({ upcoming = {} }, in_hook({}, function(game)
      return { piece = game.piece, upcoming = game.upcoming }
    end))
  end)

  it("reads a piece's slots", function()
    local mod = { kinds = { { name = "red", mark = "r" } }, deal = "bag", preview = 1 }
    mod.pieces = { { name = "gem", kinds = { "red" } } }
    assert.same({ "gem:r", "gem:r" }, in_hook(mod, function(game) return { game.piece, game.upcoming[1] } end))
  end)

  it("reads the stock, after the move has spent one", function()
    assert.same({ mover = 1, other = 2 }, in_hook({ pieces = PIECES }, function(game)
      return { mover = game:stock(1, "a"), other = game:stock(2, "a"), unlimited = game:stock(1, "b") }
    end))
  end)

  it("reads the same defaults as a spec", function()
    local function read(game)
      return { held = game.held, teams = game.teams, options = game.options, hidden_rows = game.hidden_rows }
    end
    assert.same({ options = {}, hidden_rows = 0 }, in_hook({}, read))
    assert.same({ options = {}, hidden_rows = 0 }, read(neondrop.game("classic")))
  end)

  it("reads the teams and the hidden rows", function()
    local mod = { players = 3, teams = { { 3, 1 }, { 2 } }, hidden_rows = 2 }
    assert.same({ { { 3, 1 }, { 2 } }, 2 }, in_hook(mod, function(game) return { game.teams, game.hidden_rows } end))
  end)

  it("cannot assign these fields", function()
    for _, name in ipairs({ "piece", "upcoming", "held", "opener", "options", "teams", "hidden_rows" }) do
      trials.fails(function() in_hook({}, function(game) game[name] = 1 end) end, "read-only")
    end
  end)

  it("cannot keep state in the tables that they give", function()
    local mod = { teams = { { 1 }, { 2 } }, deal = "bag", preview = 1, options = { { name = "n", choices = { 5 } } } }
    assert.same({ 1, "disc", 5 }, in_hook(mod, function(game)
      pcall(function() game.teams[1][1] = 2 end)
      pcall(function() game.upcoming[1] = "other" end)
      pcall(function() game.options.n = 6 end)
      return { game.teams[1][1], game.upcoming[1], game.options.n }
    end))
  end)

  it("is told of a field that is nearly right", function()
    trials.fails(function() in_hook({}, function(game) return game.upcomming end) end, "did you mean `upcoming`")
    trials.fails(function() in_hook({}, function(game) return game.option end) end, "did you mean `options`")
  end)

  it("is told what is wrong with a call of stock", function()
    local function fails(player, name, ...)
      trials.fails(function() in_hook({}, function(game) return game:stock(player, name) end) end, "game:stock", ...)
    end
    fails(3, "disc", "player")
    fails(1, "disk", "did you mean `disc`")
    fails(1, nil, "name")
  end)
end)

describe("allow", function()
  it("reads the hand of the player to move", function()
    local swap = { name = "swap", aim = "none", allow = function(game)
      return game.piece == "b" and game.upcoming[1] == "c" and game:stock(game.player, "a") == 2
    end }
    local mod = { pieces = PIECES, deal = "random", preview = 1, actions = { swap } }
    local game = neondrop.game(mod, { deal = { "a", "b", "c" } })
    assert.same({}, rounds.legal(game, "swap"))
    assert.same({ "swap" }, rounds.legal(game:play("1"), "swap"))
  end)
end)

describe("the opener", function()
  local function second_opens()
    return { players = 3, on_start = function(game)
      game:set_var("asked", game.player)
      game:set_var("opener", game.opener)
      game:set_next(2)
    end }
  end

  it("is player 1, all through the round", function()
    assert.equal(1, neondrop.game("classic"):play("123").opener)
  end)

  it("is whoever on_start picks", function()
    assert.equal(2, neondrop.game(second_opens()):play("1").opener)
    assert.equal(2, in_hook(second_opens(), function(game) return game.opener end))
  end)

  it("is the player that was asked for, whom on_start sees and cannot replace", function()
    for _, player in ipairs({ 1, 3 }) do
      local game = neondrop.game(second_opens(), { player = player })
      assert.same({ player, player }, { game:var("asked"), game:var("opener") })
      assert.same({ player, player }, { game.player, game.opener })
    end
  end)
end)

describe("tetra", function()
  for opener = 1, 2 do
    local last = 3 - opener

    it("gives its point to player " .. last .. " when player " .. opener .. " opens", function()
      local game = neondrop.game("tetra", { player = opener })
      assert.same({ 0, 1 }, { game:score(opener), game:score(last) })
    end)

    it("gives the last turn to player " .. last .. " when player " .. opener .. " opens", function()
      for leader = 1, 2 do
        local mod = require("tetra")
        local on_start = mod.on_start
        mod.on_start = function(game)
          on_start(game)
          game:add_score(leader, 24)
        end
        local game = neondrop.game(mod, { player = opener, deal = { "O", "O" } })
        assert.is_false(game:play(1).over)
        assert.equal(leader, game:play(9).winner)
      end
    end)
  end

  it("gives its point to the player before the opener, of three", function()
    local game = neondrop.game(rounds.built_on("tetra", { players = 3 }), { player = 3 })
    assert.same({ 0, 1, 0 }, { game:score(1), game:score(2), game:score(3) })
  end)
end)

describe("hidden rows", function()
  local function steering(rotation, hidden_rows, layout)
    local pieces = { { name = "p", rotations = { rotation } } }
    return { rows = 8, win_length = false, descent = 500, hidden_rows = hidden_rows, pieces = pieces, layout = layout }
  end

  it("are among the rows, and hold cells that form lines", function()
    local game = neondrop.game({ hidden_rows = 4, layout = { "#......", "#......" } }):play("1 2 1 2 1 3 1")
    assert.equal(6, game.rows)
    assert.same({ "1,1 2,1 3,1 4,1" }, rounds.cells(game.lit))
  end)

  it("end at the ceiling", function()
    trials.fails(function() neondrop.game({ hidden_rows = 2 }):play("1111111") end, "move 7", "full")
  end)

  it("have a steered piece appear with its lowest cell in the last of them", function()
    assert.equal(3, rounds.started(steering({ "#" }, 3)).row)
    assert.equal(2, rounds.started(steering({ "#", "#" }, 3)).row)
    assert.equal(3, rounds.started(steering({ "...", "###", "..." }, 3)).row)
  end)

  it("have a taller piece appear at the ceiling", function()
    assert.equal(1, rounds.started(steering({ "#", "#", "#" }, 2)).row)
    assert.equal(1, rounds.started(steering({ "#" }, 0)).row)
  end)

  it("leave the player stuck when that place is taken, though there is room above it", function()
    local function tower(height)
      return trials.list(height, function() return "...#..." end)
    end
    assert.is_false(neondrop.game(steering({ "#" }, 3, tower(5))).over)
    assert.is_true(neondrop.game(steering({ "#" }, 3, tower(6))).over)
  end)

  trials.each_refused(it, function(count) return { hidden_rows = count } end, {
    { "cannot be all the rows", 6, "`hidden_rows`", "0 to 5" },
    { "cannot be negative", -1, "`hidden_rows`", "0 to 5" },
    { "cannot be a boolean", true, "`hidden_rows`", "whole number" },
  })
end)

describe("staying compatible:", function()
  it("a helper with a key of version 2 is shared", function()
    assert.equal(require("helpers.shared_options"), require("helpers.shared_options"))
    assert.equal(require("helpers.shared_kinds"), require("helpers.shared_kinds"))
  end)

  it("a file with only keys of version 1 is a private copy", function()
    require("helpers.old_mod").columns = 9
    assert.equal(5, require("helpers.old_mod").columns)
  end)

  it("a file that sets api = 2 is a private copy, all the way down", function()
    require("helpers.new_mod").options[1].name = "changed"
    assert.equal("width", require("helpers.new_mod").options[1].name)
  end)

  it("the released mods have no key of version 2", function()
    local released = "classic blocks cascade cylinder five misere popout powerup tetra trio"
    for name in released:gmatch("%a+") do
      for key in ("kinds connect teams options configure hud hidden_rows author version license"):gmatch("%S+") do
        assert.is_nil(require(name)[key], name .. "." .. key)
      end
    end
  end)

  it("keys that need no chance leave the draws as they were", function()
    local function dealt(mod)
      mod.pieces, mod.deal, mod.preview = require("tetrominoes"), "random", 5
      return neondrop.game(mod, { seed = 7 }).upcoming
    end
    assert.same(dealt({}), dealt({ api = 2, kinds = { { name = "red" } }, hud = { timer = true } }))
  end)

  it("an action can be called hold", function()
    local hold = { name = "hold", aim = "none", play = function(game) game:add_score(game.player, 3) end }
    local game = neondrop.game({ deal = "bag", preview = 1, actions = { hold } }):play("hold")
    assert.same({ 3, 2 }, { game:score(1), game.player })
  end)

  it("the new keys work with any api that the program knows, and a later one is refused", function()
    assert.equal(1, neondrop.game({ api = 1, hidden_rows = 1 }).hidden_rows)
    assert.equal(1, neondrop.game({ api = 2, hidden_rows = 1 }).hidden_rows)
    trials.refused({ api = 3, unheard_of = true }, "`api`", "newer")
  end)
end)
