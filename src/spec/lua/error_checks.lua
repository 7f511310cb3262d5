-- The checks that call a function and judge its error: `has_error` and `error_matches`.

---@class neondrop.Call
---@field raised boolean
---@field problem any The error as it was raised.
---@field cause any The same, without the file and line with which Lua starts a message.
---@field captures? table

---@type neondrop.SpecHost
local host = ...

local error, type = error, type
local find, gsub, unpack = string.find, string.gsub, table.unpack
local pcall = host.sandboxed.pcall
local compare, show, more = host.import("compare"), host.import("show"), host.import("more_checks")
local versus = host.import("checks").versus

---The errors that a misspelt name or a forgotten argument raises.
local SLIPS = {
  "^`%a+` has no `[%w_]+`; did you mean",
  "^`[%w_]+` is not defined",
  "^a method is called with a colon",
  "^the moves must be .*, not nil$",
}

---@type table<string, neondrop.Check>
local checks = {}

---@param body any
---@return neondrop.Call
local function attempt(body)
  more.expect(host.is_callable(body), body, "what the assertion calls must be a function")
  local ok, problem = pcall(body)
  if ok then
    return { raised = false }
  end
  local cause = type(problem) == "string" and gsub(problem, "^[^\n:]*:%d+: ", "") or problem
  return { raised = true, problem = problem, cause = cause }
end

---A slip raises an error too, but not the one that the test is about, so it is raised again.
---@param problem any
local function pass_on_slip(problem)
  for _, pattern in ipairs(SLIPS) do
    if type(problem) == "string" and find(problem, pattern) then
      error(problem, 0)
    end
  end
end

---@param call neondrop.Call
---@param expected any
---@return boolean
local function is_expected(call, expected)
  if type(expected) == "number" and type(call.cause) == "string" then
    return call.cause == show.as_text(expected)
  elseif type(expected) ~= "string" or type(call.problem) == "number" then
    return compare.same(expected, call.problem)
  end
  -- The file's name counts only for a text that names a line.
  local text = show.as_text(find(expected, ":%d") and call.problem or call.cause)
  return text ~= nil and find(text, expected, 1, true) ~= nil
end

---@param call neondrop.Call
---@param wanted string
---@return string
local function explain_miss(call, wanted)
  if call.raised then
    return versus("the function raised another error", wanted, call.problem)
  end
  return "the function raised no error\nexpected: " .. wanted
end

---@param call neondrop.Call
---@return string
local function explain_raised(call)
  return "the function raised an error\n" .. (show.as_text(call.problem) or show.value(call.problem))
end

checks.error = {
  needs = 1,
  usage = "function() … end",
  takes_state = true,
  holds = function(state, arguments)
    local call = attempt(arguments[1])
    -- `has_no.errors` allows no error at all, so there the second argument is only a note.
    if arguments[2] == nil or not state.mod then
      pass_on_slip(call.problem)
      return call.raised, call
    end
    return call.raised and is_expected(call, arguments[2]), call
  end,
  note = function(state, arguments)
    return arguments[3] or not state.mod and arguments[2]
  end,
  results = function(call, _, arguments)
    local as_text = type(arguments[2]) == "string" and show.as_text(call.cause)
    return as_text or call.cause, unpack(arguments, 2, arguments.n)
  end,
  explain = function(call, _, arguments)
    return explain_miss(call, arguments[2] == nil and "an error" or "an error with " .. show.value(arguments[2]))
  end,
  explain_not = explain_raised,
}
checks.errors = checks.error

checks.error_matches = {
  needs = 2,
  usage = "function() … end, pattern",
  holds = function(body, pattern, ...)
    local call = attempt(body)
    local text = show.as_text(call.cause)
    if not text then
      return call.raised and call.cause == nil and pattern == nil, call
    end
    call.captures = more.search(pattern, text, ...)
    return call.captures ~= nil, call
  end,
  note = more.by_name.matches.note,
  results = function(call, _, ...)
    if call.captures then
      return unpack(call.captures)
    end
    return call.cause, ...
  end,
  explain = function(call, _, ...)
    return explain_miss(call, "an error with a " .. more.sought(...))
  end,
  explain_not = explain_raised,
}
checks.error_match = checks.error_matches
checks.match_error = checks.error_matches
checks.matches_error = checks.error_matches

return { by_name = checks }
