-- The table that a mod knows as `_G`. It stays empty and the values are kept in another, so that every assignment
-- of a global is noticed, and every read of one that does not exist.

---@type neondrop.Engine, table<string, function>
local engine, ordered = ...

local error, next, rawget, setmetatable, type = error, next, rawget, setmetatable, type
local in_hook = engine.in_hook

---Globals of other versions of Lua, which portable code reads and expects to be nil.
local OTHER_VERSIONS = {
  bit = true,
  bit32 = true,
  getfenv = true,
  jit = true,
  loadstring = true,
  module = true,
  newproxy = true,
  setfenv = true,
  unpack = true,
}

---@class neondrop.Environment
---@field front table What the mod sees.
---@field values table<any, any>
---@field metatable? table The one that the mod has given to `_G`.
---@field unlisted table<string, any> Globals that `pairs` and `rawget` do not find.
---@field absent table<string, any> The same, but nil for code that asks whether they exist.
local environment = { front = {}, values = {}, unlisted = {}, absent = {} }

local front, values = environment.front, environment.values

---The names that have been assigned, and those that the mod's files ask about.
---@type table<any, true>, table<string, true>
local assigned, optional = {}, {}

---@param event string
---@return any
local function own_metamethod(event)
  return environment.metatable and rawget(environment.metatable, event)
end

---@param name any
---@param value any
function environment.rawset(name, value)
  if in_hook() then
    error(
      "a hook cannot assign the global `" .. ordered.tostring(name) .. "`: keep state with game:set_var, "
        .. "so that undo, saves and the computer see it, or declare it `local`",
      0
    )
  end
  assigned[name] = true
  values[name] = value
end

---@param name any
---@param value any
local function assign(_, name, value)
  local handler = rawget(values, name) == nil and own_metamethod("__newindex")
  if not handler or in_hook() then
    environment.rawset(name, value)
  elseif type(handler) == "function" then
    handler(front, name, value)
  else
    handler[name] = value
  end
end

---@param name string
---@return string
local function advice(name)
  if name == "game" or name == "move" then
    return "; a hook gets it as a parameter: function(game, move)"
  elseif name == "describe" or name == "it" then
    return "; this file looks like a spec, which `neondrop test` runs"
  end
  local known = {}
  for key in next, values do
    known[#known + 1] = type(key) == "string" and key or nil
  end
  local guess = engine.nearest(name, known)
  local question = guess and "; did you mean `" .. guess .. "`?"
  if in_hook() then
    return (question or "; if it is text it needs quotes.")
      .. " To keep state between turns, use game:set_var and game:var"
  end
  return question or "; if it is text it needs quotes, and if it is a `local` that must come first"
end

---@param name any
---@return any
local function read_missing(_, name)
  if not assigned[name] then
    if environment.unlisted[name] then
      engine.note_version_2()
      return environment.unlisted[name]
    elseif environment.absent[name] then
      engine.note_version_2()
      return not engine.can_do_without(name) and environment.absent[name] or nil
    end
  end
  local handler = own_metamethod("__index")
  if type(handler) == "function" then
    return (handler(front, name))
  elseif handler then
    return handler[name]
  elseif assigned[name] or optional[name] or type(name) ~= "string" then
    return nil
  elseif OTHER_VERSIONS[name] or engine.is_optional(name) then
    optional[name] = true
    -- The first release lets a global be missing only if the file that reads it asks about it.
    if engine.relies_on(name) then
      engine.note_version_2()
    end
  elseif engine.relies_on(name) then
    error("`" .. name .. "` is not defined" .. advice(name), 0)
  end
  return nil
end

---Whether reading that global is no slip, whatever the file does with it.
---@param name string
---@return boolean
function environment.has(name)
  local is_special = OTHER_VERSIONS[name] or environment.unlisted[name] or environment.absent[name]
  return rawget(values, name) ~= nil or not not (assigned[name] or is_special or own_metamethod("__index"))
end

setmetatable(values, { __index = read_missing })
setmetatable(front, { __index = values, __newindex = assign, __metatable = false })
ordered.see_through(front, values)

return environment
