local rounds = require("rounds")
local trials = require("helpers.trials")

local OPTIONS = {
  { name = "size", label = "Board", choices = { 3, 9, 15 }, default = 15, labels = { "S", "M", { en = "L" } } },
  { name = "wrap", choices = { false, true } },
  { name = "pace", choices = { "slow", "fast" } },
}

local function square(options)
  return { columns = options.size, rows = options.size, wrap = options.wrap }
end

local function configured(configure, mod)
  mod = mod or {}
  mod.options = OPTIONS
  mod.configure = configure
  return mod
end

local function choosing(options)
  return neondrop.game(configured(square), { options = options })
end

describe("an option", function()
  it("has its default, or else its first choice", function()
    assert.same({ size = 15, wrap = false, pace = "slow" }, choosing().options)
  end)

  it("has the value chosen, with that value's type", function()
    assert.same({ size = 9, wrap = true, pace = "slow" }, choosing({ size = 9, wrap = true }).options)
    assert.equal("integer", math.type(choosing({ size = 18 / 2 }).options.size))
  end)

  it("can default to false, and be set to false", function()
    local function mod(default)
      return { options = { { name = "on", choices = { true, false }, default = default } } }
    end
    assert.is_false(neondrop.game(mod(false)).options.on)
    assert.is_false(neondrop.game(mod(nil), { options = { on = false } }).options.on)
  end)

  it("can mix types", function()
    local mod = { options = { { name = "limit", choices = { false, -1, "none" } } } }
    assert.equal(-1, neondrop.game(mod, { options = { limit = -1 } }).options.limit)
  end)

  it("is read by hooks and by allow, with no configure", function()
    local mod = configured(nil, {
      on_start = function(game) game:add_score(1, game.options.size) end,
      actions = { { name = "dash", aim = "none", allow = function(game) return game.options.pace == "fast" end } },
    })
    assert.same({}, rounds.legal(neondrop.game(mod), "dash"))
    local game = neondrop.game(mod, { options = { size = 9, pace = "fast" } })
    assert.same({ "dash" }, rounds.legal(game, "dash"))
    assert.equal(9, game:score(1))
  end)

  it("can be one of 16, with 64 choices", function()
    local options = trials.list(16, function(number)
      return { name = "o" .. number, choices = trials.list(64, tostring) }
    end)
    assert.equal("64", neondrop.game({ options = options }, { options = { o16 = "64" } }).options.o16)
  end)

  it("lasts into a match's next round", function()
    local match = rounds.started(configured(square), { options = { size = 9 } })
    rounds.drop(match, "1212121"):wait(2000):press("up")
    assert.same({ 1, 9 }, { match.game.turn, match.game.columns })
  end)

  it("keeps two games of one file apart", function()
    local wide = neondrop.game("helpers/new_mod.lua", { options = { width = 9 } })
    local narrow = neondrop.game("helpers/new_mod.lua")
    assert.same({ 9, 5 }, { #wide:play("9"):legal(), #narrow:legal() })
  end)
end)

describe("configure", function()
  it("sets keys from the values chosen", function()
    local game = choosing({ size = 9, wrap = true })
    assert.same({ 9, 9 }, { game.columns, game.rows })
    assert.equal(1, game:play("8 5 9 5 1 5 2").winner)
  end)

  it("runs once for a load, however many moves are made", function()
    local calls = {}
    neondrop.game(configured(function(options)
      calls[#calls + 1] = options
      return {}
    end), { options = { pace = "fast" } }):play("1 2 3")
    assert.same({ { size = 15, wrap = false, pace = "fast" } }, calls)
  end)

  it("can return hooks and pieces, beside the table's own keys", function()
    local game = neondrop.game(configured(function(options)
      return { pieces = { { name = "chip" } }, on_move = function(game) game:add_score(1, options.size) end }
    end, { columns = 5 })):play("chip:1")
    assert.same({ 5, 15 }, { game.columns, game:score(1) })
  end)

  it("runs with an empty table if there are no options", function()
    local mod = { configure = function(options) return { columns = next(options) and 5 or 8 } end }
    assert.equal(8, neondrop.game(mod).columns)
  end)

  it("cannot change what hooks read", function()
    assert.equal(15, neondrop.game(configured(function(options)
      options.size = 4
      return {}
    end)).options.size)
  end)

  it("leaves the mod's table as it was", function()
    local mod = configured(square)
    assert.equal(9, neondrop.game(mod, { options = { size = 9 } }).columns)
    assert.equal(15, neondrop.game(mod).columns)
    assert.is_nil(mod.columns)
  end)

  it("cannot silently undo a change by a mod that builds on it", function()
    trials.refused(rounds.built_on("helpers.new_mod", { columns = 8 }), "`columns`", "both", "`configure`")
    assert.equal(8, neondrop.game(rounds.built_on("helpers.new_mod", { rows = 8 })).rows)
  end)

  it("clashes with a key that is false", function()
    trials.refused(configured(square, { wrap = false }), "`wrap`", "both")
  end)

  it("gives the reason when the choices make no mod, and other choices still work", function()
    local mod = configured(square)
    local earlier = neondrop.game(mod):play("1")
    trials.fails(function() neondrop.game(mod, { options = { size = 3 } }) end, "`win_length`", "cannot fit")
    assert.equal(9, neondrop.game(mod, { options = { size = 9 } }).columns)
    assert.equal(3, earlier:play("2").turn)
  end)

  it("leaves require working after it has failed", function()
    trials.refused(configured(function() error("no good") end), "no good")
    assert.equal(7, #require("tetrominoes"))
  end)
end)

describe("a wrong configure:", function()
  local function returning(value)
    return function() return value end
  end

  trials.each_refused(it, configured, {
    { "a table", {}, "`configure`", "a function" },
    { "no result", returning(nil), "`configure`", "must return a table" },
    { "a number for a result", returning(9), "`configure`", "must return a table" },
    { "a list for a result", returning({ 9 }), "`configure`", "no key" },
    { "a misspelt key", returning({ colums = 9 }), "`colums`", "`configure`", "did you mean `columns`" },
    { "a wrong value", returning({ columns = 65 }), "`columns`", "1 to 64" },
    { "api", returning({ api = 2 }), "`configure`", "`api`" },
    { "options", returning({ options = {} }), "`configure`", "`options`" },
    { "configure", returning({ configure = square }), "may not return `configure`" },
    { "a call of require", function() return require("five") end, "`configure`", "require" },
    { "require of a loaded file", function() return { rows = #require("rounds") } end, "`configure`", "require" },
  })

  -- A mod that is written in a spec has the spec's `math.random`, so this one is a file.
  it("chance", function()
    trials.refused("helpers/random_rows.lua", "random_rows.lua:4", "math.random")
  end)
end)

describe("a wrong choice:", function()
  local function fails(options, ...)
    trials.fails(function() choosing(options) end, ...)
  end

  it("a misspelt name", function()
    fails({ sise = 9 }, "`sise`", "did you mean `size`")
  end)

  it("a value that is not offered", function()
    fails({ size = 10 }, "`size`", "`10`", "3, 9, 15")
    fails({ wrap = 1 }, "`wrap`", "false, true")
  end)

  it("a misspelt value", function()
    fails({ pace = "fasst" }, "`pace`", "did you mean `fast`")
  end)

  it("the wrong type", function()
    fails({ size = {} }, "`size`", "whole number")
    fails({ size = 9.5 }, "`size`", "whole number")
    fails("size=9", "`options`", "a table")
    fails({ 9 }, "name", "options")
  end)

  it("any, for a mod with no options", function()
    trials.fails(function() neondrop.game("classic", { options = { size = 9 } }) end, "`size`", "no options")
  end)
end)

describe("wrong options:", function()
  local function one(keys)
    keys.name = "size"
    return { keys }
  end
  local many = trials.list(17, function(number) return { name = "o" .. number, choices = { 1 } } end)

  trials.each_refused(it, function(options) return { options = options } end, {
    { "a boolean", true, "`options`", "a list" },
    { "values by name", { size = 9 }, "`options`", "a list" },
    { "17 of them", many, "`options`", "16" },
    { "no name", { { choices = { 1 } } }, "`options[1]`", "`name`" },
    { "a name with a sign", { { name = "a=b", choices = { 1 } } }, "`options[1].name`", "letters" },
    { "a name used twice", { many[1], many[1] }, "`options[2].name`", "taken" },
    { "a misspelt key", one({ choice = { 1 } }), "`choice`", "did you mean `choices`" },
    { "no choices", one({}), "option `size`", "`choices`" },
    { "an empty list of choices", one({ choices = {} }), "`choices`", "1 to 64" },
    { "65 choices", one({ choices = trials.list(65, tostring) }), "`choices`", "1 to 64" },
    { "a fraction", one({ choices = { 1.5 } }), "`choices[1]`", "whole number" },
    { "a table for a choice", one({ choices = { { 7, 6 } } }), "`choices[1]`", "a string or a boolean" },
    { "a choice twice", one({ choices = { 1, 1 } }), "`choices[2]`", "differ" },
    { "a number and its text", one({ choices = { 1, "1" } }), "`choices[2]`", "differ as text" },
    { "a boolean and its text", one({ choices = { true, "true" } }), "`choices[2]`", "differ as text" },
    { "a default that is no choice", one({ choices = { 7, 9 }, default = 2 }), "`default`", "7, 9" },
    { "too few labels", one({ choices = { 7, 9 }, labels = { "A" } }), "`labels`", "each" },
    { "a string for its labels", one({ choices = { 7 }, labels = "A" }), "`labels`", "a list" },
    { "a boolean among its labels", one({ choices = { 7 }, labels = { true } }), "`labels[1]`", "string" },
    { "a boolean label", one({ choices = { 7 }, label = true }), "`label`", "string" },
  })
end)
