local leader = require("leader")
local rounds = require("rounds")
local trials = require("helpers.trials")

local BY_TEAM = { by = "team" }

local function doubles(mod)
  mod = mod or {}
  mod.players = 4
  mod.teams = mod.teams or { { 1, 3 }, { 2, 4 } }
  return mod
end

describe("teams", function()
  it("leave the order of turns alone", function()
    assert.board({ "12341.." }, neondrop.game(doubles({ teams = { { 1, 2 }, { 3, 4 } } })):play("12345"))
  end)

  it("do not join partners' cells by themselves", function()
    assert.is_false(neondrop.game(doubles({ layout = { "313...." } })):play("4").over)
  end)

  it("win together, while the winner is one player", function()
    local game = neondrop.game(doubles({ layout = { "444...." } }), { player = 4 }):play("4")
    assert.equal(4, game.winner)
    assert.same({ 2, 4 }, game.winners)
  end)

  it("win together through finish", function()
    assert.same({ 1, 3 }, trials.after(doubles(), function(game) game:finish(3) end).winners)
  end)

  it("have no winners before the end, or in a draw", function()
    assert.same({}, neondrop.game(doubles()).winners)
    assert.same({}, trials.after(doubles(), function(game) game:finish() end).winners)
  end)

  it("are not needed for a list of winners", function()
    assert.same({ 1 }, neondrop.game("classic"):play("1212121").winners)
  end)

  it("raise each member's tally, which undo takes back and the next round keeps", function()
    local match = rounds.drop(rounds.started(doubles({ layout = { "111...." } })), "4"):wait(2000)
    assert.same({ 1, 0, 1, 0 }, match.tally)
    assert.same({ 0, 0, 0, 0 }, match:press("u").tally)
    rounds.drop(match, "4"):wait(2000):press("up")
    assert.same({ 1, 0, 1, 0 }, match.tally)
    assert.equal(1, match.game.turn)
  end)

  it("can differ in size", function()
    local mod = { players = 3, teams = { { 1 }, { 2, 3 } }, connect = BY_TEAM, layout = { "232...." } }
    assert.same({ 2, 3 }, neondrop.game(mod):play("7 4").winners)
  end)
end)

describe("a line by team", function()
  it("joins partners' cells, and no others", function()
    local game = neondrop.game(doubles({ connect = BY_TEAM, layout = { "1133#13", "1214...", "2442..." } }))
    assert.same({ "4,1 4,2 4,3 4,4", "6,1 6,2 6,3 6,4" }, rounds.cells(game:lines()))
  end)

  it("is the mover's if it is their team's, even with no cell of theirs", function()
    local game = neondrop.game(doubles({ connect = BY_TEAM, layout = { "1111..." } }), { player = 3 })
    assert.equal(3, game:lines()[1].player)
  end)

  it("is otherwise that of the member who is listed first", function()
    local mod = doubles({ teams = { { 1, 3 }, { 4, 2 } }, connect = BY_TEAM, layout = { "222...." } })
    local game = trials.after(mod, function(game) game:set(6, 4, 2) end)
    assert.same({ 4, 4 }, { game.lit[1].player, game.winner })
  end)

  it("wins for the mover's team when a wild cell completes both", function()
    local mod = doubles({ connect = BY_TEAM, layout = { "131.242" } })
    mod.kinds = { { name = "star", mark = "s", matches = true } }
    mod.pieces = { { name = "wild", rotations = { { "s" } } } }
    assert.equal(4, neondrop.game(mod, { player = 4 }):play("4").winner)
  end)

  it("can be a group", function()
    local mod = doubles({ connect = { by = "team", shape = "group" }, layout = { "3......", "13....." } })
    assert.equal(1, neondrop.game(mod):play("2").winner)
  end)
end)

describe("leader, with teams,", function()
  local function leading(scores, least, teams)
    return trials.after(doubles({ teams = teams }), function(game)
      for player, points in ipairs(scores) do
        game:add_score(player, points)
      end
      game:set_var("leader", leader(game, least))
    end):var("leader")
  end

  it("adds up each team's points", function()
    assert.equal(2, leading({ 5, 3, 0, 3 }))
  end)

  it("gives the first member, whoever scored", function()
    assert.equal(1, leading({ 0, 1, 9, 1 }))
    assert.equal(3, leading({ 9, 1, 0, 1 }, nil, { { 4, 2 }, { 3, 1 } }))
  end)

  it("gives nobody when the teams tie", function()
    assert.is_nil(leading({ 5, 3, 1, 3 }))
    assert.is_nil(leading({ 0, 0, 0, 0 }))
  end)

  it("overlooks a tie for second place", function()
    assert.equal(3, leading({ 2, 2, 1, 2 }, nil, { { 1 }, { 2 }, { 3, 4 } }))
  end)

  it("holds the team's total to the least", function()
    assert.equal(1, leading({ 4, 0, 4, 0 }, 8))
    assert.is_nil(leading({ 4, 0, 3, 0 }, 8))
  end)

  it("works below zero", function()
    assert.equal(2, leading({ -1, -2, -4, -2 }))
  end)
end)

describe("wrong teams:", function()
  trials.each_refused(it, function(teams) return doubles({ teams = teams }) end, {
    { "a count", 2, "`teams`", "a list" },
    { "none", {}, "`teams`", "from 1" },
    { "no inner braces", { 1, 2, 1, 2 }, "`teams[1]`", "a list" },
    { "names for keys", { red = { 1, 3 }, blue = { 2, 4 } }, "`teams`", "no keys" },
    { "an empty team", { { 1, 2, 3, 4 }, {} }, "`teams[2]`", "from 1" },
    { "a player in two", { { 1, 3 }, { 2, 3, 4 } }, "`teams[2][2]`", "player 3", "two teams" },
    { "a player twice in one", { { 1, 3, 1 }, { 2, 4 } }, "`teams[1]`", "player 1 twice" },
    { "a player in none", { { 1, 3 }, { 2 } }, "`teams`", "player 4" },
    { "a player too many", { { 1, 3, 5 }, { 2, 4 } }, "`teams[1][3]`", "1 to 4" },
    { "player 0", { { 0, 1, 3 }, { 2, 4 } }, "`teams[1][1]`", "1 to 4" },
    { "a player's name", { { "Glouton", 3 }, { 2, 4 } }, "`teams[1][1]`", "1 to 4" },
  })

  it("too few players for them", function()
    trials.refused({ teams = { { 1, 3 }, { 2, 4 } } }, "`teams[1][2]`", "`players`")
  end)
end)
