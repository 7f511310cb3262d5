-- What each assertion checks, and what it says when it fails.

---@class neondrop.SpecHost
---@field abort fun(cause: string) Fails the test with an error that cannot be caught.
---@field compare_board fun(rows: any, game: any): string? How the boards differ, if they do.
---@field nearest fun(wrong: string, known: string[]): string?

---@class neondrop.Check
---@field needs integer How many arguments it must have. The one after them is the author's message.
---@field usage string
---@field holds fun(...): boolean, any The verdict, and anything that the explanation needs.
---@field holds_at_all? fun(...): boolean, any What a negation denies, if that is more than `holds`.
---@field explain fun(detail: any, ...): string For when it should have held.
---@field explain_not fun(detail: any, ...): string For when it should not have.

---@type table<string, any>, neondrop.SpecHost, table<string, function>
local globals, host, values = ...

local error, next, type, abs = error, next, type, math.abs
local plain_find = string.find
-- The sandbox's own: its `pcall` lets no limit be caught, and its `find` tells the watchdog the line.
local pcall, find, show = globals.pcall, globals.string.find, values.show

---@type table<string, neondrop.Check>
local checks = {}

---@param heading string
---@param expected string
---@param actual any
---@return string
local function versus(heading, expected, actual)
  return heading .. "\nexpected: " .. expected .. "\nactual:   " .. show(actual)
end

---@param value any
---@param kind string
---@param what string
local function require_type(value, kind, what)
  if type(value) ~= kind then
    error(what .. " must be a " .. kind .. ", not " .. show(value), 0)
  end
end

---@param name string
---@param wanted string
---@param holds fun(value: any): boolean
local function unary(name, wanted, holds)
  checks[name] = {
    needs = 1,
    usage = "value",
    holds = holds,
    explain = function(_, value)
      return versus("the value is not " .. wanted, wanted, value)
    end,
    explain_not = function(_, value)
      return versus("the value is " .. wanted, "not " .. wanted, value)
    end,
  }
end

unary("true", "true", function(value)
  return value == true
end)
unary("false", "false", function(value)
  return value == false
end)
unary("truthy", "truthy", function(value)
  return not not value
end)
unary("falsy", "falsy", function(value)
  return not value
end)
for _, kind in next, { "nil", "boolean", "number", "string", "table", "function" } do
  unary(kind, kind == "nil" and kind or "a " .. kind, function(value)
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

checks.same = {
  needs = 2,
  usage = "expected, actual",
  holds = function(expected, actual)
    if type(expected) ~= "table" or type(actual) ~= "table" then
      return expected == actual
    end
    local differences = values.differences(expected, actual)
    return not differences, differences
  end,
  explain = function(differences, expected, actual)
    return versus("the values differ", show(expected), actual) .. (differences and "\n" .. differences or "")
  end,
  explain_not = function(_, expected, actual)
    return versus("the values are the same", "not " .. show(expected), actual)
  end,
}

checks.near = {
  needs = 3,
  usage = "expected, actual, tolerance",
  holds = function(expected, actual, tolerance)
    require_type(expected, "number", "the expected value")
    require_type(actual, "number", "the actual value")
    require_type(tolerance, "number", "the tolerance")
    return abs(expected - actual) <= tolerance
  end,
  explain = function(_, expected, actual, tolerance)
    return versus("the numbers are too far apart", show(expected) .. " ± " .. show(tolerance), actual)
  end,
  explain_not = function(_, expected, actual, tolerance)
    return versus("the numbers are too close", "not " .. show(expected) .. " ± " .. show(tolerance), actual)
  end,
}

checks.matches = {
  needs = 2,
  usage = "pattern, text",
  holds = function(pattern, text)
    require_type(pattern, "string", "the pattern")
    require_type(text, "string", "the text")
    return find(text, pattern) ~= nil
  end,
  explain = function(_, pattern, text)
    return versus("the text does not match", "a match for " .. show(pattern), text)
  end,
  explain_not = function(_, pattern, text)
    return versus("the text matches", "no match for " .. show(pattern), text)
  end,
}

local SLIPS = {
  "^`%a+` has no `[%w_]+`; did you mean",
  "^`[%w_]+` is not defined",
  "^a method is called with a colon",
  "^the moves must be .*, not nil$",
}

---@param problem string
---@return boolean
local function is_slip(problem)
  for index = 1, #SLIPS do
    if plain_find(problem, SLIPS[index]) then
      return true
    end
  end
  return false
end

---@param problem any
---@param expected any
---@return boolean
local function is_expected(problem, expected)
  if expected == nil then
    -- A misspelt name raises an error too, but not the one that the test is about.
    if type(problem) == "string" and is_slip(problem) then
      error(problem, 0)
    end
    return true
  elseif type(expected) == "string" and type(problem) == "string" then
    -- The file's name, with which Lua starts a message, counts only for a text that names a line.
    local _, place = plain_find(problem, "^[^\n:]*:%d+: ")
    local start = place and not plain_find(expected, ":%d") and place + 1 or 1
    return plain_find(problem, expected, start, true) ~= nil
  end
  return (checks.same.holds(expected, problem))
end

checks.error = {
  needs = 1,
  usage = "function() … end",
  holds = function(body, expected)
    require_type(body, "function", "what assert.has_error calls")
    local ok, problem = pcall(body)
    return not ok and is_expected(problem, expected), { raised = not ok, problem = problem }
  end,
  holds_at_all = function(body)
    return checks.error.holds(body)
  end,
  explain = function(call, _, expected)
    local wanted = expected == nil and "an error" or "an error with " .. show(expected)
    if call.raised then
      return versus("the function raised another error", wanted, call.problem)
    end
    return "the function raised no error\nexpected: " .. wanted
  end,
  explain_not = function(call)
    return "the function raised an error\n" .. (type(call.problem) == "string" and call.problem or show(call.problem))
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

checks.equals, checks.errors, checks.match = checks.equal, checks.error, checks.matches

return checks
