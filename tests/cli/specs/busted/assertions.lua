-- What the tests in assertions.txt use. They are put after this.
-- luacheck: std +busted, ignore 143 211

require("busted.runner")()

local function nothing() end

local function raising(problem)
  return function()
    error(problem)
  end
end

local function callable(body)
  return setmetatable({}, { __call = body })
end

local function printable(text)
  return setmetatable({}, { __tostring = function() return text end })
end

local ALWAYS_EQUAL = { __eq = function() return true end }

local function always_equal(value)
  return setmetatable({ value }, ALWAYS_EQUAL)
end

local function called(...)
  local made = spy.new(nothing)
  made(...)
  return made
end

local say = require("say")
say:set("length", "%s is not %s long")
say:set("not length", "%s is %s long")
assert:register("assertion", "has_length", function(_, arguments)
  return #arguments[1] == arguments[2]
end, "length", "not length")

assert:register("matcher", "multiple_of", function(_, arguments)
  return function(value)
    return value % arguments[1] == 0
  end
end)

assert:register("modifier", "of", function(state, arguments)
  rawset(state, "subject", arguments[1])
  return state
end)
assert:register("assertion", "long", function(state)
  return #rawget(state, "subject") > 1
end)
