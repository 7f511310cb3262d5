-- The less common checks of values: `near`, `matches`, `unique`, `holes` and `returned_arguments`.

---@type neondrop.SpecHost
local host = ...

local error, select, tonumber, type = error, select, tonumber, type
local pack, unpack = table.pack, table.unpack
local find, match, next = host.sandboxed.find, host.sandboxed.match, host.sandboxed.next
local compare, show = host.import("compare"), host.import("show")
local versus = host.import("checks").versus

---@type table<string, neondrop.Check>
local checks = {}

---Gives `converted`, or refuses `value` if it could not be converted.
---@generic T
---@param converted T|false|nil
---@param value any
---@param demand string
---@return T
local function expect(converted, value, demand)
  return converted or error(demand .. ", not " .. show.value(value), 0)
end

checks.near = {
  needs = 3,
  usage = "expected, actual, tolerance",
  holds = function(expected, actual, tolerance)
    expected = expect(tonumber(expected), expected, "the expected value must be a number")
    actual = expect(tonumber(actual), actual, "the actual value must be a number")
    tolerance = expect(tonumber(tolerance), tolerance, "the tolerance must be a number")
    -- The second test is for a difference that is rounded up, and for two infinities.
    return math.abs(expected - actual) <= tolerance or expected - tolerance <= actual and actual <= expected + tolerance
  end,
  explain = function(_, expected, actual, tolerance)
    return versus("the numbers are too far apart", show.value(expected) .. " ± " .. show.value(tolerance), actual)
  end,
  explain_not = function(_, expected, actual, tolerance)
    local range = show.value(expected) .. " ± " .. show.value(tolerance)
    return versus("the numbers are too close", "not " .. range, actual)
  end,
}

---Reads the optional arguments of a search. The note comes either before the other two or after them.
---@param ... any
---@return number? start, any plain, any note
local function search_options(...)
  local start, plain, note = ...
  if start and not tonumber(start) then
    note, start, plain = ...
  end
  return tonumber(start), plain, note
end

---@param pattern any
---@param text string
---@param ... any The optional arguments.
---@return table? captures
local function search(pattern, text, ...)
  expect(type(pattern) == "string", pattern, "the pattern must be a string")
  local start, plain = search_options(...)
  if plain then
    return find(text, pattern, start, true) and pack(pattern)
  end
  local captures = pack(match(text, pattern, start))
  return captures[1] and captures
end

---What a search was for, for a message.
---@param pattern any
---@param ... any The optional arguments.
---@return string
local function sought(pattern, ...)
  local start, plain = search_options(...)
  local from = start and start ~= 1 and ", from byte " .. start or ""
  return "match for " .. (plain and "the plain text " or "") .. show.value(pattern) .. from
end

checks.matches = {
  needs = 2,
  usage = "pattern, text",
  holds = function(pattern, text, ...)
    local captures = search(pattern, expect(show.as_text(text), text, "the text must be a string"), ...)
    return captures ~= nil, captures
  end,
  note = function(_, _, ...)
    return select(3, search_options(...))
  end,
  results = function(captures)
    return unpack(captures or {})
  end,
  explain = function(_, pattern, text, ...)
    return versus("the text does not match", "a " .. sought(pattern, ...), text)
  end,
  explain_not = function(_, pattern, text, ...)
    return versus("the text matches", "no " .. sought(pattern, ...), text)
  end,
}
checks.match = checks.matches

checks.unique = {
  needs = 1,
  usage = "list",
  holds = function(list, deep)
    expect(type(list) == "table", list, "the list must be a table")
    -- Only a table or a game can equal a value that is another key, so the rest are looked up.
    local plain_values = {}
    local objects = {}
    for _, value in next, list do
      if type(value) == "table" or type(value) == "userdata" then
        for _, earlier in ipairs(objects) do
          if deep == true and compare.same(earlier, value) or deep ~= true and earlier == value then
            return false, value
          end
        end
        objects[#objects + 1] = value
      elseif plain_values[value] then
        return false, value
      elseif value == value then
        plain_values[value] = true
      end
    end
    return true
  end,
  note = function(_, deep, note)
    return type(deep) == "string" and deep or note
  end,
  explain = function(repeated, list)
    return versus("a value is repeated", show.value(repeated) .. " only once", list)
  end,
  explain_not = function(_, list)
    return versus("the values are unique", "a value that is repeated", list)
  end,
}

checks.holes = {
  needs = 0,
  usage = "length",
  takes_state = true,
  holds = function(state, arguments)
    local list = state.payload
    expect(type(list) == "table", list, "`holes` must come after assert.array with a table")
    local length = tonumber(arguments[1])
    if not length then
      length = 0
      for key in next, list do
        length = math.type(key) == "integer" and math.max(length, key) or length
      end
    end
    for position = 1, length do
      if list[position] == nil then
        return true, position
      end
    end
    return false
  end,
  results = function(position)
    return position
  end,
  explain = function(_, state)
    return versus("the list has no hole", "a nil inside it", state.payload)
  end,
  explain_not = function(position, state)
    return versus("the list has a hole", "a value at " .. position, state.payload)
  end,
}

checks.returned_arguments = {
  needs = 1,
  usage = "count, …",
  holds = function(count, ...)
    return count == select("#", ...)
  end,
  note = function() end,
  explain = function(_, count, ...)
    return versus("the number of values is wrong", show.value(count), select("#", ...))
  end,
  explain_not = function(_, count)
    return versus("the number of values is wrong", "not " .. count, count)
  end,
}

return { by_name = checks, expect = expect, search = search, sought = sought }
