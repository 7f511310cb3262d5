-- Replacements for the functions whose results would differ from one process to the next.

local error, next, rawget, tostring, type = error, next, rawget, tostring, type
local move, sort = table.move, table.sort

---@type neondrop.Host
local host = ...
local getmetatable = getmetatable

---Finds a metamethod, also in a metatable that is hidden.
---@param value any
---@param name string
---@return any
local function metamethod(value, name)
  return getmetatable(value) ~= nil and host.metamethod(value, name)
end

local ordered = {}

---@param name string
---@param value any
local function expect_table(name, value)
  if type(value) ~= "table" then
    error("bad argument #1 to '" .. name .. "' (table expected, got " .. type(value) .. ")", 0)
  end
end

---Numbers, then strings, then `false` and `true`, then the one key of any other type.
---@param owner table
---@return any[]
local function sorted_keys(owner)
  local keys, count, in_order, strings, other = {}, 0, true, nil, nil
  for key in next, owner do
    local kind = type(key)
    if kind == "number" then
      count = count + 1
      keys[count] = key
      in_order = in_order and key == count
    elseif kind == "string" then
      strings = strings or {}
      strings[#strings + 1] = key
    elseif kind ~= "boolean" then
      if other then
        error("tables and functions have no fixed order as keys, so pairs and next cannot go through them; "
          .. "use numbers or strings as keys, or a list", 0)
      end
      other = key
    end
  end
  if not in_order then
    sort(keys)
  end
  if strings then
    sort(strings)
    move(strings, 1, #strings, count + 1, keys)
  end
  if rawget(owner, false) ~= nil then
    keys[#keys + 1] = false
  end
  if rawget(owner, true) ~= nil then
    keys[#keys + 1] = true
  end
  keys[#keys + 1] = other
  return keys
end

local RANK = { number = 1, string = 2, boolean = 3 }

---@param a any
---@param b any
---@return boolean
local function before(a, b)
  local rank, other = RANK[type(a)] or 4, RANK[type(b)] or 4
  if rank ~= other then
    return rank < other
  end
  return rank < 3 and a < b or a == false and b == true
end

---Where each traversal by `next` has got to, so that a step need not sort again.
---@type table<table, { keys: any[], index: integer }>
local cursors = setmetatable({}, { __mode = "k" })

---@param owner table
---@return any key, any value
local function first(owner)
  if next(owner) == nil then
    return nil
  end
  local least = host.least_key(owner) or sorted_keys(owner)[1]
  return least, rawget(owner, least)
end

---@param owner table
---@param key? any
---@return any key, any value
function ordered.next(owner, key)
  expect_table("next", owner)
  local cursor = cursors[owner]
  cursors[owner] = nil
  if key == nil then
    return first(owner)
  elseif not cursor or cursor.keys[cursor.index] ~= key then
    local keys, index = sorted_keys(owner), 0
    while index < #keys and not before(key, keys[index + 1]) do
      index = index + 1
    end
    cursor = { keys = keys, index = index }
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
  expect_table("pairs", owner)
  local custom = metamethod(owner, "__pairs")
  if custom then
    local step, state, start = custom(owner)
    return step, state, start
  end
  local keys, index = sorted_keys(owner), 0
  return function(_, key)
    if key ~= keys[index] then
      return ordered.next(owner, key)
    end
    for at = index + 1, #keys do
      local value = rawget(owner, keys[at])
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
  if (kind == "table" or kind == "function" or kind == "userdata") and not metamethod(..., "__tostring") then
    return kind
  end
  return tostring(...)
end

return ordered
