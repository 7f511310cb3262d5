-- The module `luassert.util`: what registered assertions commonly use, and the copying that spies do.

---@type neondrop.SpecHost
local host = ...

local next, type = next, type
local getmetatable, setmetatable = host.sandboxed.getmetatable, host.sandboxed.setmetatable
local compare = host.import("compare")

local util = { callable = host.is_callable, pack = table.pack }

---@param list table
---@param first? integer
---@param last? integer
---@return any ...
function util.unpack(list, first, last)
  return table.unpack(list, first or 1, last or list.n or #list)
end

---@param a any
---@param b any
---@param ignore_eq? boolean
---@return boolean
function util.deepcompare(a, b, ignore_eq)
  if ignore_eq then
    return compare.same(a, b)
  end
  return compare.alike(a, b)
end

---@param original any
---@return any
function util.shallowcopy(original)
  if type(original) ~= "table" then
    return original
  end
  local copy = {}
  for key, value in next, original do
    copy[key] = value
  end
  return copy
end

---Spies, and tables whose metatable is hidden, cannot be imitated, so they are shared.
---@param original any
---@param copies table<table, table>
---@return any
local function copy_deeply(original, copies)
  if type(original) ~= "table" or host.import("spy").is_spy(original) then
    return original
  elseif copies[original] then
    return copies[original]
  end
  local metatable = getmetatable(original)
  if metatable ~= nil and type(metatable) ~= "table" then
    return original
  end
  local copy = {}
  copies[original] = copy
  for key, value in next, original do
    copy[key] = copy_deeply(value, copies)
  end
  return setmetatable(copy, metatable)
end

---@generic T
---@param original T
---@return T
function util.deepcopy(original)
  return copy_deeply(original, {})
end

---As `table.insert`, for a list that may hold nil and keeps its length in `n`.
---@param list table
---@param ... any
function util.tinsert(list, ...)
  local length = list.n or #list
  local position, value = ...
  if select("#", ...) < 2 then
    value = position
    position = length + 1
  end
  for index = length, position, -1 do
    list[index + 1] = list[index]
  end
  list[position] = value
  list.n = math.max(length + 1, position)
end

---As `table.remove`, for such a list.
---@param list table
---@param position? integer
---@return any
function util.tremove(list, position)
  local length = list.n or #list
  position = position or length
  if position < 1 or position > length then
    return nil
  end
  local removed = list[position]
  for index = position, length - 1 do
    list[index] = list[index + 1]
  end
  list[length] = nil
  list.n = length - 1
  return removed
end

return util
