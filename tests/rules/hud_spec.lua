local rounds = require("rounds")
local trials = require("helpers.trials")

local function counters(count)
  return trials.list(count, function(number)
    return { var = "v" .. number, label = { en = "Count", fr = "Compte" } }
  end)
end

local HUD = { goal = { en = "Win", fr = "Gagnez" }, score = true, counters = counters(6), timer = true }

describe("a hud", function()
  it("changes nothing in a round with chance", function()
    local bare = neondrop.game(rounds.built_on("cascade", {}), { seed = 4 })
    local shown = neondrop.game(rounds.built_on("cascade", { hud = HUD }), { seed = 4 })
    while not bare.over do
      local legal = bare:legal()
      assert.same(legal, shown:legal())
      local move = legal[math.random(#legal)]
      assert.same(bare:play(move).board, shown:play(move).board)
    end
    assert.same({ true, bare.winner, bare:score(1) }, { shown.over, shown.winner, shown:score(1) })
  end)

  it("does not set the variables that it counts", function()
    assert.is_nil(neondrop.game({ hud = HUD }):play("1"):var("v1"))
  end)

  it("lets a match go on whatever those variables hold", function()
    local match = rounds.started({ hud = HUD, on_move = function(game)
      game:set_var("v1", math.mininteger)
      game:set_var("v2", "text")
      game:set_var("v3", true)
    end })
    assert.board({ "12....." }, rounds.drop(match, "12"))
  end)

  it("keeps the time from hooks", function()
    trials.fails(function()
      trials.after({ hud = HUD }, function(game) return game.time end)
    end, "has no `time`")
  end)

  it("can be empty, or come from configure", function()
    assert.equal(7, #neondrop.game({ hud = {} }):legal())
    assert.equal(7, #neondrop.game({ configure = function() return { hud = HUD } end }):legal())
  end)
end)

describe("a wrong hud:", function()
  trials.each_refused(it, function(hud) return { hud = hud } end, {
    { "a string", "Win", "`hud`", "a table" },
    { "a misspelt key", { scores = true }, "`scores`", "did you mean `score`" },
    { "a boolean goal", { goal = true }, "`hud.goal`", "string" },
    { "an endless goal", { goal = ("a"):rep(257) }, "`hud.goal`", "256" },
    { "a number for score", { score = 1 }, "`hud.score`", "true or false" },
    { "a number for timer", { timer = 60 }, "`hud.timer`", "true or false" },
    { "seven counters", { counters = counters(7) }, "`hud.counters`", "6" },
    { "a counter without its braces", { counters = { var = "level" } }, "`hud.counters`", "braces" },
    { "a bare name for a counter", { counters = { "level" } }, "`hud.counters[1]`", "var" },
    { "a counter with no var", { counters = { { label = "Level" } } }, "`hud.counters[1]`", "`var`" },
    { "a number for var", { counters = { { var = 1 } } }, "`hud.counters[1].var`", "a string" },
    { "a misspelt key of a counter", { counters = { { var = "a", lable = "A" } } }, "`lable`", "did you mean `label`" },
    { "a boolean label", { counters = { { var = "a", label = true } } }, "`hud.counters[1].label`", "string" },
  })
end)

describe("credits", function()
  it("are strings", function()
    assert.equal(7, #neondrop.game({ author = "Ada", version = "1.2", license = "MIT" }):legal())
  end)

  trials.each_refused(it, function(mod) return mod end, {
    { "cannot have a list of authors", { author = { "Ada" } }, "`author`", "a string" },
    { "cannot have a number for a version", { version = 1.2 }, "`version`", "a string" },
    { "cannot have a boolean license", { license = true }, "`license`", "a string" },
    { "are spelt one way", { licence = "MIT" }, "`licence`", "did you mean `license`" },
  })
end)
