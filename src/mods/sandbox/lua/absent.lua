-- Stand-ins for the parts of Lua that mods do not have. Libraries name `os.time` or `io.write` while they load,
-- for functions that may never run, so only a call is an error.

local error, next, setmetatable, type = error, next, setmetatable, type
local gmatch = string.gmatch

---@type fun(value: any): any The `getmetatable` that mods have.
local visible_metatable = ...

local NO_FILES = "they have no files; print writes to standard error"
local USE_REQUIRE = "use require for a file beside the mod"

---@param name string
---@param reason string
---@return function
local function refusal(name, reason)
  return function()
    error("`" .. name .. "` is not available to mods: " .. reason, 0)
  end
end

---@param owner string
---@param names string Separated by spaces.
---@param reason string
---@return table<string, any>
local function library(owner, names, reason)
  local functions = {}
  for name in gmatch(names, "%S+") do
    functions[name] = refusal(owner .. "." .. name, reason)
  end
  return functions
end

local absent = {
  coroutine = library("coroutine", "close create isyieldable resume running status wrap yield",
    "they have no coroutines"),
  debug = library("debug", "debug gethook getinfo getlocal getregistry getupvalue getuservalue sethook setlocal "
    .. "setmetatable setupvalue setuservalue upvalueid upvaluejoin", "they cannot inspect the engine"),
  io = library("io", "close flush input lines open output popen read tmpfile write", NO_FILES),
  os = library("os", "clock date difftime execute exit getenv remove rename setlocale time tmpname",
    "they have no clock, files or processes"),
}

local file = { __index = library("io.file", "close flush lines read seek setvbuf write", NO_FILES) }
for _, name in next, { "stdin", "stdout", "stderr" } do
  absent.io[name] = setmetatable({}, file)
end

---@param value any
---@return string?
function absent.io.type(value)
  return visible_metatable(value) == file and "file" or nil
end

absent.debug.getmetatable = visible_metatable

---Lists no calls, since those would differ between play and the computer's search.
---@param message any
---@return any
function absent.debug.traceback(message)
  if message == nil then
    return "stack traceback:"
  elseif type(message) == "string" or type(message) == "number" then
    return message .. "\nstack traceback:"
  end
  return message
end

return absent, { dofile = refusal("dofile", USE_REQUIRE), loadfile = refusal("loadfile", USE_REQUIRE) },
  library("package", "loadlib searchpath", USE_REQUIRE)
