-- The checks that most specs use: what each one demands, and what it says when it fails.
-- `extend.lua` adds the others when a spec names one.

---@class neondrop.Check
---@field needs integer How many arguments it must have.
---@field usage string Those arguments, for a message.
---@field holds fun(...): boolean, any The verdict, and any detail that the functions below need.
---@field explain fun(detail: any, ...): string For when it should have held.
---@field explain_not fun(detail: any, ...): string For when it should not have.
---@field note? fun(...): any Picks the author's note, if that is not simply the argument after those needed.
---@field results? fun(detail: any, ...): ... What the assertion returns, if not its arguments.
---@field takes_state? boolean Its arguments are the chain's state, and a list of those that were given.

---@type neondrop.SpecHost
local host = ...

local next, type = next, type

---@type table<string, neondrop.Check>
local checks = {}

---@param value any
---@return string
local function show(value)
  return host.import("show").value(value)
end

---@param heading string
---@param expected string
---@param actual any
---@return string
local function versus(heading, expected, actual)
  return heading .. "\nexpected: " .. expected .. "\nactual:   " .. show(actual)
end

---A check of one value. A call that returns nothing counts as nil.
---@param wanted string
---@param holds fun(value: any): boolean
---@return neondrop.Check
local function of_one_value(wanted, holds)
  return {
    needs = 0,
    usage = "value",
    holds = holds,
    note = function(_, note)
      return note
    end,
    explain = function(_, value)
      return versus("the value is not " .. wanted, wanted, value)
    end,
    explain_not = function(_, value)
      return versus("the value is " .. wanted, "not " .. wanted, value)
    end,
  }
end

checks["true"] = of_one_value("true", function(value)
  return value == true
end)
checks["false"] = of_one_value("false", function(value)
  return value == false
end)
checks.truthy = of_one_value("truthy", function(value)
  return not not value
end)
checks.falsy = of_one_value("falsy", function(value)
  return not value
end)
-- As in busted, these two must be given a value.
checks.truthy.needs = 1
checks.falsy.needs = 1

for _, kind in next, { "nil", "boolean", "number", "string", "table", "function", "userdata", "thread" } do
  checks[kind] = of_one_value(kind == "nil" and kind or "a " .. kind, function(value)
    return type(value) == kind
  end)
end

checks.equal = {
  needs = 2,
  usage = "expected, actual",
  holds = function(expected, actual)
    return expected == actual
  end,
  explain = function(_, expected, actual)
    local tables = type(expected) == "table" and type(actual) == "table"
    local advice = tables and "\ntwo tables are equal only if they are one; assert.same compares what they hold" or ""
    return versus("the values are not equal", show(expected), actual) .. advice
  end,
  explain_not = function(_, expected, actual)
    return versus("the values are equal", "not " .. show(expected), actual)
  end,
}
checks.equals = checks.equal

checks.same = {
  needs = 2,
  usage = "expected, actual",
  holds = function(expected, actual)
    local differences = host.import("compare").differences(expected, actual)
    return #differences == 0, differences
  end,
  explain = function(differences, expected, actual)
    return versus("the values differ", show(expected), actual) .. host.import("show").differences(differences)
  end,
  explain_not = function(_, expected, actual)
    return versus("the values are the same", "not " .. show(expected), actual)
  end,
}

checks.board = {
  needs = 2,
  usage = "rows, game",
  holds = function(rows, game)
    local picture = host.compare_board(rows, game)
    return not picture, picture
  end,
  explain = function(picture)
    return picture
  end,
  explain_not = function(_, rows)
    return "the boards are the same\nexpected: not " .. show(rows)
  end,
}

return { by_name = checks, versus = versus }
