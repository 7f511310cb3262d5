-- A mod or a bundled file is a private copy, and any other file runs once.
local trace = require("lib.trace")
local facts = {}
local function fact(...)
  facts[#facts + 1] = table.pack(...)
end

require("lib.counter").count = 5
fact(require("lib.counter").count, require("lib/counter") == require("lib.counter"), require("lib.sibling"))
require("six").players = 2
fact(require("six").players, require("six") == require("six"), require("six").wrap, require("empty").columns)
require("popout").actions[1].name = "changed"
fact(require("popout").actions[1].name, require("popout").columns, require("classic").columns)
require("tetrominoes")[1].rotations[1][1] = 9
fact(#require("tetrominoes"), (pcall(require, "no_such_file")), (pcall(require, "../outside")))
for _, piece in ipairs(require("tetrominoes")) do
  for _, position in ipairs(piece.rotations) do
    fact(piece.name, table.concat(position))
  end
end
for _, player in ipairs(require("cast")) do
  fact(player.name, player.skin, type(player.color), type(require("skins")[player.skin]))
end

local leader = require("leader")
local function scored(...)
  local scores = { ... }
  return {
    players = #scores,
    score = function(_, player)
      return scores[player]
    end,
  }
end
fact(leader(scored(1, 3, 2)), leader(scored(3, 3, 2)), leader(scored(1, 1, 2)), leader(scored(-4)))
fact(leader(scored(1, 3), 3), leader(scored(1, 3), 4))

local mod = require("popout")
mod.name, mod.columns, mod.players = "PopOut for three", 5, 3
mod.on_start = function(game)
  for _, values in ipairs(facts) do
    trace.values(game, table.unpack(values, 1, values.n))
  end
end
return mod
