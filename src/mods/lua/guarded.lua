-- Metatables, without the keys that would run code or lose values at the collector's whim.

local error, getmetatable, next, rawget, rawset = error, getmetatable, next, rawget, rawset
local setmetatable, type = setmetatable, type

local REFUSED = { "__close", "__gc", "__mode" }

local guarded = {}

---For each table in use as a metatable: the metatable that the mod gave to it in turn, or `false`.
---@type table<table, table|false>
local watched = setmetatable({}, { __mode = "k" })

---@param key any
function guarded.check_key(key)
  if key == "__close" or key == "__gc" or key == "__mode" then
    error("the metamethod `" .. key .. "` is not available to mods", 0)
  end
end

---Makes `metatable` refuse those keys from now on, and otherwise obey its own metatable `own`.
---@param metatable table
---@param own table|false
local function watch(metatable, own)
  local guard = {}
  if type(own) == "table" then
    for key, value in next, own do
      guard[key] = value
    end
  end
  local fallback = guard.__newindex
  function guard.__newindex(owner, key, value)
    guarded.check_key(key)
    if type(fallback) == "function" then
      fallback(owner, key, value)
    elseif fallback then
      fallback[key] = value
    else
      rawset(owner, key, value)
    end
  end
  setmetatable(metatable, guard)
  watched[metatable] = own
end

---@param owner table
---@param metatable? table
---@return table
function guarded.setmetatable(owner, metatable)
  if type(metatable) == "table" and watched[metatable] == nil then
    for index = 1, #REFUSED do
      if rawget(metatable, REFUSED[index]) ~= nil then
        guarded.check_key(REFUSED[index])
      end
    end
    watch(metatable, getmetatable(metatable) or false)
  end
  setmetatable(owner, metatable)
  if watched[owner] ~= nil then
    watch(owner, metatable or false)
  end
  return owner
end

---@param value any
---@return any
function guarded.getmetatable(value)
  local own = watched[value]
  if own == nil then
    return getmetatable(value)
  end
  return own or nil
end

return guarded
