-- Completes `assert`, the first time that a spec uses a word that `checks.lua` does not have: the
-- other checks, the modifiers that take arguments, and methods such as `assert:register`.

---@type neondrop.SpecHost
local host = ...

local chains, show = host.import("assert"), host.import("show")
local checks = host.import("checks").by_name
local expect = host.import("more_checks").expect

for _, file in ipairs({ "more_checks", "error_checks", "spy_checks" }) do
  for name, check in next, host.import(file).by_name do
    checks[name] = check
  end
end

function chains.modifiers.message(state, arguments)
  state.failure_message = arguments[1]
end

---@type neondrop.Modifier
local function set_subject(state, arguments)
  state.payload = arguments[1]
  state.failure_message = arguments[2] or state.failure_message
end

chains.modifiers.array = set_subject
chains.modifiers.spy = set_subject
chains.modifiers.stub = set_subject

---Each of these is called on `assert` with a colon.
local methods = {}

---Writes each of a list's values for a message, except those that its `nofmt` marks.
---@param arguments table
---@return table
function methods.format(_, arguments)
  local unformatted = arguments.nofmt or {}
  local shown = { n = arguments.n or #arguments }
  for position = 1, shown.n do
    shown[position] = unformatted[position] and arguments[position] or show.value(arguments[position])
  end
  return shown
end

---A check that a spec has written. Its messages are keys that were given to `say`.
---@param callback function
---@param message_key? string
---@param negated_message_key? string
---@return neondrop.Check
local function registered_check(callback, message_key, negated_message_key)
  local function explain(_, state, arguments)
    local key = state.mod and message_key or not state.mod and negated_message_key
    return host.import("say")(key, methods:format(arguments)) or "assertion failed!"
  end
  return {
    needs = 0,
    usage = "",
    takes_state = true,
    holds = function(state, arguments)
      local held, results = callback(state, arguments, 1)
      return not not held, results
    end,
    note = function(state)
      return state.failure_message
    end,
    results = function(results, _, arguments)
      results = type(results) == "table" and results or arguments
      return table.unpack(results, 1, results.n or #results)
    end,
    explain = explain,
    explain_not = explain,
  }
end

---@param kind any
---@param name any
---@param definition any Nil removes it.
local function define(kind, name, definition)
  name = string.lower(expect(type(name) == "string" and name, name, "the name must be a string"))
  if kind == "assertion" then
    checks[name] = definition
  elseif kind == "modifier" then
    chains.modifiers[name] = definition
  else
    expect(kind == "matcher", kind, 'the kind must be "assertion", "modifier" or "matcher"')
    host.import("match").define(name, definition)
  end
  chains.forget_meanings()
end

---@param kind "assertion"|"modifier"|"matcher"
---@param name string
---@param callback function
---@param ... string For an assertion: the keys of its message, and of its message when negated.
function methods.register(_, kind, name, callback, ...)
  expect(host.is_callable(callback), callback, "what is registered must be a function")
  define(kind, name, kind == "assertion" and registered_check(callback, ...) or callback)
end

---@param kind "assertion"|"modifier"|"matcher"
---@param name string
function methods.unregister(_, kind, name)
  define(kind, name, nil)
end

---@param name any
---@param value any
function methods.set_parameter(_, name, value)
  show.settings.parameters[name] = value
end

---@param name any
---@return any
function methods.get_parameter(_, name)
  return show.settings.parameters[name]
end

---@param formatter fun(value: any): string?
function methods.add_formatter(_, formatter)
  table.insert(show.settings.formatters, formatter)
end

---@param formatter fun(value: any): string?
function methods.remove_formatter(_, formatter)
  local formatters = show.settings.formatters
  for position = #formatters, 1, -1 do
    if formatters[position] == formatter then
      table.remove(formatters, position)
    end
  end
end

---@param level integer
---@return table
function methods.level(_, level)
  local token = {}
  chains.levels[token] = level
  return token
end

---@param token any
---@return integer?
function methods.get_level(_, token)
  return chains.levels[token]
end

---Its `revert` takes away the spies, stubs, parameters and formatters that were added after it.
---@return { revert: fun() }
function methods.snapshot()
  local settings = show.settings
  local copy = host.import("util").shallowcopy
  show.settings = { parameters = copy(settings.parameters), formatters = copy(settings.formatters) }
  local revert_spies = host.import("spy").track_new_spies()
  return {
    revert = function()
      show.settings = settings
      revert_spies()
    end,
  }
end

return { methods = methods }
