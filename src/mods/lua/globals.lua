-- Builds the globals that a mod sees, from an allow-list.

---@class neondrop.Host
---@field caught fun(problem: any): any Rethrows a spent limit, and turns any other error into a plain value.
---@field in_hook fun(): boolean
---@field least_key fun(owner: table): number|string?
---@field metamethod fun(value: any, name: string): any
---@field nearest fun(wrong: string, known: string[]): string?
---@field note fun() Tells the watchdog which line is running.
---@field print fun(line: string)
---@field random fun(low?: integer, high?: integer): number
---@field relies_on fun(name: string): boolean Whether the running file never asks if that global exists.
---@field reseed fun(seed: integer)
---@field require fun(name: string): any

---@type neondrop.Host, table<string, function>, table<string, function>, table<string, table>
local host, ordered, guarded, libraries = ...

local error, getmetatable, pcall, rawget, rawset = error, getmetatable, pcall, rawget, rawset
local select, tostring, type, concat = select, tostring, type, table.concat
local caught, in_hook = host.caught, host.in_hook

local UNAVAILABLE = {
  collectgarbage = "memory is the engine's business",
  coroutine = "they have no coroutines",
  debug = "they cannot inspect the engine",
  dofile = "use require for a file beside the mod",
  io = "they have no files; print writes to standard error",
  load = "they cannot run text or bytecode as code",
  loadfile = "use require for a file beside the mod",
  loadstring = "they cannot run text or bytecode as code",
  os = "they have no clock, files or processes",
  package = "use require for a file beside the mod",
  warn = "use print",
}

local environment, declared = {}, {}

---@param ok boolean
---@param ... any
---@return boolean, any
local function checked(ok, ...)
  if ok then
    return true, ...
  end
  return false, caught((...))
end

---The handler runs after the stack has unwound: before that, its instructions would go uncounted.
---@param handler function
---@param ok boolean
---@param ... any
---@return boolean, any
local function handled(handler, ok, ...)
  if ok then
    return true, ...
  end
  return false, (select(2, checked(pcall(handler, ...))))
end

local globals = {
  _G = environment,
  _VERSION = _VERSION,
  assert = assert,
  error = error,
  getmetatable = guarded.getmetatable,
  ipairs = ipairs,
  math = libraries.math,
  next = ordered.next,
  pairs = ordered.pairs,
  rawequal = rawequal,
  rawlen = rawlen,
  require = host.require,
  select = select,
  setmetatable = guarded.setmetatable,
  string = libraries.string,
  table = libraries.table,
  tonumber = tonumber,
  tostring = ordered.tostring,
  type = type,
  utf8 = utf8,
}

function globals.pcall(...)
  return checked(pcall(...))
end

function globals.xpcall(body, handler, ...)
  if type(handler) ~= "function" then
    error("bad argument #2 to 'xpcall' (function expected)", 0)
  end
  return handled(handler, checked(pcall(body, ...)))
end

function globals.print(...)
  local words = { ... }
  for index = 1, select("#", ...) do
    words[index] = ordered.tostring(words[index])
  end
  host.print(concat(words, "\t"))
end

function globals.rawget(owner, key)
  return rawget(owner == environment and globals or owner, key)
end

---@param name any
---@param value any
local function assign(_, name, value)
  if in_hook() then
    error(
      "a hook cannot assign the global `" .. ordered.tostring(name) .. "`: keep state with game:set_var, "
        .. "so that undo, saves and the computer see it, or declare it `local`",
      0
    )
  end
  declared[name], globals[name] = true, value
end

function globals.rawset(owner, key, value)
  if owner == environment or getmetatable(owner) == "game" then
    owner[key] = value
    return owner
  end
  guarded.check_key(key)
  return rawset(owner, key, value)
end

---@param name any
local function undeclared(_, name)
  if declared[name] or type(name) ~= "string" then
    return nil
  elseif UNAVAILABLE[name] then
    error("`" .. name .. "` is not available to mods: " .. UNAVAILABLE[name], 0)
  elseif not host.relies_on(name) then
    declared[name] = true
    return nil
  end
  local known = {}
  for key in next, globals do
    known[#known + 1] = type(key) == "string" and key or nil
  end
  local guess = name == "unpack" and "table.unpack" or host.nearest(name, known)
  local advice = guess and "; did you mean `" .. guess .. "`?" or ""
  if name == "game" or name == "move" then
    advice = "; a hook gets it as a parameter: function(game, move)"
  elseif name == "describe" or name == "it" then
    advice = "; this file looks like a spec, which `neondrop test` runs"
  elseif in_hook() then
    advice = (guess and advice or "; if it is text it needs quotes.")
      .. " To keep state between turns, use game:set_var and game:var"
  elseif not guess then
    advice = "; if it is text it needs quotes, and if it is a `local` that must come first"
  end
  error("`" .. tostring(name) .. "` is not defined" .. advice, 0)
end

setmetatable(globals, { __index = undeclared })

-- The environment stays empty, so that assigning a global that exists is noticed too.
setmetatable(environment, {
  __index = globals,
  __newindex = assign,
  __pairs = function()
    local step = ordered.pairs(globals)
    return step
  end,
  __metatable = false,
})

local strings = getmetatable("")
strings.__index, strings.__metatable = libraries.string, false

return environment
