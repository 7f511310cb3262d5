-- Ways to try out a mod that is written in place.
-- luacheck: read globals neondrop

local trials = {}

---Checks that the function fails, and that the error holds each of the texts.
---A line of source that the error quotes does not count, because it could hold the texts by accident.
function trials.fails(body, ...)
  local succeeded, message = pcall(body)
  assert(not succeeded, "there was no error")
  message = tostring(message):gsub("\n%s*%d+ |[^\n]*", "")
  for _, text in ipairs({ ... }) do
    assert(message:find(text, 1, true), ("the error lacks %q: %s"):format(text, message))
  end
end

---Checks that the mod does not load, and that the error holds each of the texts.
function trials.refused(mod, ...)
  trials.fails(function()
    neondrop.game(mod)
  end, ...)
end

---Declares a test for each case, which is a title, the argument of `build`, and the texts of the error.
function trials.each_refused(it, build, cases)
  for _, case in ipairs(cases) do
    it(case[1], function()
      trials.refused(build(case[2]), table.unpack(case, 3))
    end)
  end
end

---Gives the mod an action `act` that calls `body`, and returns the game after that move.
function trials.after(mod, body, options)
  mod.actions = { { name = "act", aim = "none", play = body } }
  return neondrop.game(mod, options):play("act")
end

---Gives the mod an `on_lines` that changes nothing, and returns the list in which it keeps each line.
function trials.reported(mod)
  local seen = {}
  mod.on_lines = function(_, lines)
    table.move(lines, 1, #lines, #seen + 1, seen)
  end
  return seen
end

---A list of what `make` gives for each number up to `count`.
function trials.list(count, make)
  local list = {}
  for number = 1, count do
    list[number] = make(number)
  end
  return list
end

return trials
