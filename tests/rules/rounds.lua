-- What several specs need.

local rounds = {}

---Fills the classic board with no line.
rounds.DRAWN = "126613431456475467333341527215612225546777"

---Each line as its cells, written "row,column" from one end to the other.
---@param lines neondrop.Line[]
---@return string[]
function rounds.cells(lines)
  local written = {}
  for index, line in ipairs(lines) do
    local cells = {}
    for _, cell in ipairs(line.cells) do
      cells[#cells + 1] = cell.row .. "," .. cell.column
    end
    written[index] = table.concat(cells, " ")
  end
  return written
end

---Plays random moves until the round is over.
---@param game neondrop.SpecGame
---@return neondrop.SpecGame
function rounds.play_out(game)
  while not game.over do
    local legal = game:legal()
    game:play(legal[math.random(#legal)])
  end
  return game
end

---The legal moves that use this piece or action.
---@param game neondrop.SpecGame
---@param name string
---@return string[]
function rounds.legal(game, name)
  local moves = {}
  for _, move in ipairs(game:legal()) do
    if (move:match("^%a[%w_]*") or "disc") == name then
      moves[#moves + 1] = move
    end
  end
  return moves
end

---A bundled mod with some of its keys replaced.
---@param name string
---@param changes neondrop.Mod
---@return neondrop.Mod
function rounds.built_on(name, changes)
  local mod = require(name)
  for key, value in pairs(changes) do
    mod[key] = value
  end
  return mod
end

---A bundled mod that starts with these scores, in place of its own `on_start`.
---@param name string
---@param scores? integer[]
---@return neondrop.Mod
function rounds.scored(name, scores)
  return rounds.built_on(name, {
    on_start = function(game)
      for player, points in ipairs(scores or {}) do
        game:add_score(player, points)
      end
    end,
  })
end

---A match that has left `ready`.
---@param mod string|neondrop.Mod
---@param options? neondrop.SpecOptions
---@return neondrop.SpecMatch
function rounds.started(mod, options)
  return neondrop.match(mod, options):press("up")
end

---Drops a disc in each of these columns, and lets each one land.
---@param match neondrop.SpecMatch
---@param columns string
---@return neondrop.SpecMatch
function rounds.drop(match, columns)
  for column in columns:gmatch("%d") do
    match:press(column):wait(1000)
  end
  return match
end

return rounds
