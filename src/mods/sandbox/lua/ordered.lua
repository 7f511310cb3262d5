-- Replacements for the functions whose results would differ from one process to the next.

---@class neondrop.Natives
---@field least_key fun(ranks: table, owner: table): any
---@field metamethod fun(value: any, name: string): any Also finds one in a metatable that is hidden.
---@field sorted_keys fun(ranks: table, owner: table, after?: any): any[]
---@field weak_keys fun(): table

---@type neondrop.Natives, neondrop.Engine
local natives, engine = ...

local error, next, rawequal, rawget, tostring, type = error, next, rawequal, rawget, tostring, type
local least_key, metamethod, sorted_keys = natives.least_key, natives.metamethod, natives.sorted_keys

local ordered = {}

---The order of Lua's built-in functions as keys. They were never made, so it goes by their names.
---@type table<function, integer>
local ranks = {}
do
  local iterators = { (ipairs({})), (utf8.codes("")), (utf8.codes("", true)) }
  local rank = 0
  for _, library in ipairs({ _G, math, string, table, utf8, iterators }) do
    for _, name in ipairs(sorted_keys(ranks, library)) do
      rank = rank + 1
      ranks[library[name]] = rank
    end
  end
end

---For a table that only stands in front of another: the one whose keys it shows.
---@type table<table, table>
local behind = {}

---@param front table
---@param values table
function ordered.see_through(front, values)
  behind[front] = values
end

---@param name string
---@param value any
local function expect_table(name, value)
  if type(value) ~= "table" then
    error("bad argument #1 to '" .. name .. "' (table expected, got " .. type(value) .. ")")
  end
end

local IS_OBJECT = { table = true, ["function"] = true }

---The first release cannot go through a table that has several tables or functions as keys. They come last.
---@param owner table
---@param after? any
---@return any[]
local function keys_in_order(owner, after)
  local keys = sorted_keys(ranks, owner, after)
  if IS_OBJECT[type(keys[#keys - 1])] then
    engine.note_version_2()
  end
  return keys
end

---Where each traversal by `next` has got to, so that a step need not sort again.
---@type table<table, { keys: any[], index: integer }>
local cursors = natives.weak_keys()

---@param owner table
---@param key? any
---@return any key, any value
function ordered.next(owner, key)
  expect_table("next", owner)
  owner = behind[owner] or owner
  local cursor = cursors[owner]
  cursors[owner] = nil
  if key == nil then
    local least = least_key(ranks, owner)
    if least == nil then
      return nil
    elseif IS_OBJECT[type(least)] and next(owner, (next(owner))) then
      engine.note_version_2()
    end
    return least, rawget(owner, least)
  elseif not cursor or not rawequal(cursor.keys[cursor.index], key) then
    cursor = { keys = keys_in_order(owner, key), index = 0 }
  end
  for index = cursor.index + 1, #cursor.keys do
    local value = rawget(owner, cursor.keys[index])
    if value ~= nil then
      cursors[owner], cursor.index = cursor, index
      return cursor.keys[index], value
    end
  end
  return nil
end

---@param owner table
---@return function, any, any
function ordered.pairs(owner)
  local custom = metamethod(owner, "__pairs")
  if custom then
    local step, state, start = custom(owner)
    return step, state, start
  end
  expect_table("pairs", owner)
  local values = behind[owner] or owner
  local keys = keys_in_order(values)
  local index = 0
  return function(_, key)
    if not rawequal(key, keys[index]) then
      return ordered.next(owner, key)
    end
    for at = index + 1, #keys do
      local value = rawget(values, keys[at])
      if value ~= nil then
        index = at
        return keys[at], value
      end
    end
    return nil
  end, owner, nil
end

---@param a any
---@param b any
---@return boolean
local function less(a, b)
  return a < b
end

---A merge sort, which keeps ties in their order.
---@param list any[]
---@param precedes? fun(a: any, b: any): boolean
function ordered.sort(list, precedes)
  expect_table("sort", list)
  if precedes and type(precedes) ~= "function" and #list > 1 and not metamethod(precedes, "__call") then
    error("bad argument #2 to 'sort' (function expected, got " .. type(precedes) .. ")")
  end
  precedes = precedes or less
  local count, from, to, width = #list, {}, {}, 1
  for index = 1, count do
    from[index] = list[index]
  end
  while width < count do
    for start = 1, count, 2 * width do
      local left, right, stop = start, start + width, start + 2 * width - 1
      local middle = right
      stop = stop < count and stop or count
      for index = start, stop do
        if right <= stop and (left == middle or precedes(from[right], from[left])) then
          to[index], right = from[right], right + 1
        else
          to[index], left = from[left], left + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  for index = 1, count do
    list[index] = from[index]
  end
end

---As Lua's, but with no address in it.
---@param ... any
---@return string
function ordered.tostring(...)
  local kind = type((...))
  if (kind == "table" or kind == "function" or kind == "userdata") and not metamethod((...), "__tostring") then
    return kind
  end
  return tostring(...)
end

return ordered
