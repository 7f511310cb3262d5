-- Builds the globals that a mod sees, from an allow-list.

---@class neondrop.Engine
---@field can_do_without fun(name: string): boolean Whether the running line is ready for that library to be nil.
---@field caught fun(problem: any): any Rethrows a spent limit, and turns any other error into a plain value.
---@field in_hook fun(): boolean
---@field is_optional fun(name: string): boolean Whether one of the mod's files asks if that global exists.
---@field nearest fun(wrong: string, known: string[]): string?
---@field note fun() Tells the watchdog which line is running.
---@field note_version_2 fun() Records that the first release would not allow what the mod is doing.
---@field print fun(line: string)
---@field random fun(low?: integer, high?: integer): number
---@field relies_on fun(name: string): boolean Whether the running file never asks if that global exists.
---@field reseed fun(seed: integer)
---@field require fun(name: string): any

---@type neondrop.Engine, table<string, function>, table<string, table>, neondrop.Environment, function
local engine, ordered, libraries, environment, make_absent = ...

local error, getmetatable, load, next, pcall = error, getmetatable, load, next, pcall
local rawget, rawset, select, setmetatable, type = rawget, rawset, select, setmetatable, type
local concat, find = table.concat, string.find
local caught, front, globals = engine.caught, environment.front, environment.values

---A lookup tells `_G` from other tables, where `==` would run their `__eq`.
local is_front = { [front] = true }

---What `collectgarbage` answers. It does nothing, so that the collector's timing cannot show.
local COLLECTOR_ANSWERS = {
  collect = 0,
  count = 0.0,
  generational = "incremental",
  incremental = "incremental",
  isrunning = true,
  restart = 0,
  setpause = 200,
  setstepmul = 100,
  step = true,
  stop = 0,
}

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

for name, value in next, {
  _G = front,
  _VERSION = _VERSION,
  assert = assert,
  error = error,
  ipairs = ipairs,
  math = libraries.math,
  next = ordered.next,
  pairs = ordered.pairs,
  rawequal = rawequal,
  rawlen = rawlen,
  require = engine.require,
  select = select,
  string = libraries.string,
  table = libraries.table,
  tonumber = tonumber,
  tostring = ordered.tostring,
  type = type,
  utf8 = libraries.utf8,
} do
  globals[name] = value
end

function globals.pcall(...)
  return checked(pcall(...))
end

function globals.xpcall(body, handler, ...)
  if type(handler) ~= "function" then
    error("bad argument #2 to 'xpcall' (function expected, got " .. type(handler) .. ")")
  end
  return handled(handler, checked(pcall(body, ...)))
end

function globals.load(chunk, name, mode, ...)
  if type(chunk) ~= "string" and type(chunk) ~= "function" and type(chunk) ~= "number" then
    error("bad argument #1 to 'load' (function expected, got " .. type(chunk) .. ")")
  elseif mode ~= nil and not find(mode, "t", 1, true) then
    return nil, "bytecode is not available to mods: `load` takes only text"
  end
  local chunk_globals = front
  if select("#", ...) > 0 then
    chunk_globals = ...
  end
  engine.note()
  -- Under `pcall`, an error in a reader function does not reach the engine's message handler.
  local ok, loaded, problem = pcall(load, chunk, name, "t", chunk_globals)
  if not ok then
    error(caught(loaded))
  elseif not loaded then
    return nil, caught(problem)
  end
  return loaded
end

function globals.print(...)
  local words = { ... }
  for index = 1, select("#", ...) do
    words[index] = ordered.tostring(words[index])
  end
  engine.print(concat(words, "\t"))
end

---Lua starts with its warnings turned off, and here they stay so.
function globals.warn() end

function globals.collectgarbage(option)
  local answer = COLLECTOR_ANSWERS[option or "collect"]
  if answer == nil then
    error("bad argument #1 to 'collectgarbage' (invalid option '" .. ordered.tostring(option) .. "')")
  end
  return answer
end

function globals.getmetatable(value)
  if is_front[value] then
    return environment.metatable
  end
  return getmetatable(value)
end

function globals.setmetatable(owner, metatable)
  if not is_front[owner] then
    return setmetatable(owner, metatable)
  elseif engine.in_hook() then
    error("a hook cannot change the metatable of `_G`: do it at the top of the mod", 0)
  end
  -- This refuses what is not a metatable, in Lua's own words.
  setmetatable({}, metatable)
  engine.note_version_2()
  environment.metatable = metatable
  return owner
end

function globals.rawget(owner, key)
  return rawget(is_front[owner] and globals or owner, key)
end

function globals.rawset(owner, key, value)
  if is_front[owner] then
    environment.rawset(key, value)
  elseif getmetatable(owner) == "game" then
    owner[key] = value
  else
    rawset(owner, key, value)
  end
  return owner
end

getmetatable("").__index = libraries.string

local absent, absent_functions, package = make_absent(globals.getmetatable)
for _, stand_ins in next, { absent, absent_functions } do
  for name, stand_in in next, stand_ins do
    environment.absent[name] = stand_in
  end
end

local standard = { _G = front, package = package }
for name, library in next, libraries do
  standard[name] = library
end

package.config = "/\n;\n?\n!\n-\n"
package.path = "./?.lua;./?/init.lua"
package.cpath = ""
package.preload = {}
package.searchers = {}
package.loaded = {}
for name, library in next, standard do
  package.loaded[name] = library
end
environment.unlisted.package = package

return { environment = front, has_global = environment.has, package = package, standard = standard, absent = absent }
