-- Matchers, such as `match.is_string()`, which stand for a kind of value in `called_with` and its like.
--
-- They are spelt as assertions are. Each name has a maker, which is given the arguments and returns
-- the test of a value. That is also the form in which a spec registers a matcher of its own.

---@alias neondrop.MatcherMaker fun(state: table, arguments: table, level: integer): fun(value: any): any

---@type neondrop.SpecHost
local host = ...

local error, next, rawequal, setmetatable, type = error, next, rawequal, setmetatable, type
local pack, unpack = table.pack, table.unpack
local chains, compare, show = host.import("assert"), host.import("compare"), host.import("show")
local checks, more = host.import("checks").by_name, host.import("more_checks")

local match = {}

---@type table<string, neondrop.MatcherMaker>
local makers = {}

---Every matcher: how it was written, and whether it needs a table itself rather than the spy's copy.
---@type table<table, { name: string, by_reference: boolean }>
local matchers = host.weak_keys()

---@param arguments table
---@param count integer
---@param usage string
local function need(arguments, count, usage)
  if arguments.n < count then
    error("this matcher got " .. arguments.n .. " of its arguments: write match." .. usage, 0)
  end
end

local OF_ONE_VALUE = {
  "true", "false", "truthy", "falsy", "nil", "boolean", "number", "string", "table", "function", "userdata", "thread",
}
for _, name in next, OF_ONE_VALUE do
  makers[name] = function()
    return checks[name].holds
  end
end

for name, holds in next, { equal = checks.equal.holds, same = compare.same, ref = rawequal } do
  makers[name] = function(_, arguments)
    need(arguments, 1, name .. "(value)")
    return function(value)
      return holds(arguments[1], value)
    end
  end
end
makers.equals = makers.equal

function makers.near(_, arguments)
  need(arguments, 2, "near(number, tolerance)")
  more.expect(tonumber(arguments[1]), arguments[1], "the expected value must be a number")
  more.expect(tonumber(arguments[2]), arguments[2], "the tolerance must be a number")
  return function(value)
    return tonumber(value) and more.by_name.near.holds(arguments[1], value, arguments[2])
  end
end

function makers.matches(_, arguments)
  need(arguments, 1, "matches(pattern)")
  more.expect(type(arguments[1]) == "string", arguments[1], "the pattern must be a string")
  return function(value)
    local text = show.as_text(value)
    return text and more.search(arguments[1], text, unpack(arguments, 2, arguments.n))
  end
end
makers.match = makers.matches

function makers.unique(_, arguments)
  return function(value)
    return type(value) == "table" and more.by_name.unique.holds(value, not not arguments[1])
  end
end

---A maker of matchers that ask several others, until one of those gives the verdict `decisive`.
---@param name string
---@param decisive boolean
---@param verdict_then boolean Its own verdict if one does. Otherwise it gives the opposite.
---@return neondrop.MatcherMaker
local function combining(name, decisive, verdict_then)
  return function(_, arguments)
    need(arguments, 1, name .. "(matcher, …)")
    for position = 1, arguments.n do
      more.expect(matchers[arguments[position]], arguments[position], "match." .. name .. " takes matchers")
    end
    return function(value)
      for _, matcher in ipairs(arguments) do
        if matcher(value) == decisive then
          return verdict_then
        end
      end
      return not verdict_then
    end
  end
end

makers.all_of = combining("all_of", false, false)
makers.any_of = combining("any_of", true, true)
makers.none_of = combining("none_of", true, false)

---@param name string
---@param test fun(value: any): any
---@param negated boolean
---@param by_reference boolean
---@return table
local function new_matcher(name, test, negated, by_reference)
  local matcher = setmetatable({}, {
    __metatable = false,
    __call = function(_, value)
      return (not test(value)) == negated
    end,
  })
  matchers[matcher] = { name = name, by_reference = by_reference }
  return matcher
end

---@param word string
---@return any
local function is_known(word)
  return makers[word] or chains.PLAIN_WORDS[word] ~= nil
end

---The metatable of a chain such as `match.is_not`. A key gives a longer chain, or a function that makes a matcher.
---@param name string
---@param negated_so_far boolean
---@return table
local function chain_metatable(name, negated_so_far)
  local function follow(_, key)
    local longer_name = name .. "." .. (type(key) == "string" and key or "?")
    local words = chains.split(key, is_known) or host.abort("there is no matcher " .. longer_name)
    local negated = negated_so_far
    for position, word in ipairs(words) do
      if makers[word] and position == #words then
        return function(...)
          local test = makers[word]({ mod = not negated }, pack(...), 1)
          return new_matcher(longer_name .. "(…)", test, negated, word == "ref")
        end
      elseif chains.PLAIN_WORDS[word] == nil then
        host.abort("there is no matcher " .. longer_name)
      elseif chains.PLAIN_WORDS[word] == false then
        negated = not negated
      end
    end
    return setmetatable({}, chain_metatable(longer_name, negated))
  end
  return { __index = follow, __metatable = false }
end

match._ = new_matcher("match._", function()
  return true
end, false, false)

---@param value any
---@return boolean
function match.is_matcher(value)
  return matchers[value] ~= nil
end

---@param value any
---@return string? name Nothing if the value is not a matcher.
function match.name_of(value)
  return matchers[value] and matchers[value].name
end

---@param name string
---@param maker neondrop.MatcherMaker?
function match.define(name, maker)
  makers[name] = maker
end

---Whether recorded values are as many as those expected, and each is like its value or fits its matcher.
---@param expected table
---@param recorded neondrop.RecordedValues
---@return boolean
function match.fits(expected, recorded)
  local count = expected.n or #expected
  if count ~= recorded.vals.n then
    return false
  end
  for position = 1, count do
    local wanted = expected[position]
    local fits
    if not matchers[wanted] then
      fits = compare.alike(wanted, recorded.vals[position])
    elseif matchers[wanted].by_reference then
      fits = wanted(recorded.refs[position])
    else
      fits = wanted(recorded.vals[position])
    end
    if not fits then
      return false
    end
  end
  return true
end

return setmetatable(match, chain_metatable("match", false))
