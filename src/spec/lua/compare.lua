-- Comparing values by what they hold, all the way down.

---@class neondrop.Difference
---@field path neondrop.KeyPath? Nothing if the values are not both tables.
---@field expected any
---@field actual any

---@class neondrop.KeyPath
---@field key any
---@field outer neondrop.KeyPath?

---@type neondrop.SpecHost
local host = ...

local next, rawequal, rawget, type = next, rawequal, rawget, type
local getmetatable, pcall = host.sandboxed.getmetatable, host.sandboxed.pcall

local compare = {}

---One more than a report lists, so that it can say that there are more.
compare.MAX_DIFFERENCES = 7

---@param a any
---@param b any
---@return boolean
local function key_precedes(a, b)
  local kind = type(a)
  if kind ~= type(b) then
    return kind < type(b)
  end
  return (kind == "number" or kind == "string") and a < b
end

---The keys of one or two tables, each once, in order.
---@param one table
---@param other? table
---@return any[]
function compare.sorted_keys(one, other)
  local keys = {}
  for key in next, one do
    keys[#keys + 1] = key
  end
  for key in next, other or {} do
    if rawget(one, key) == nil then
      keys[#keys + 1] = key
    end
  end
  table.sort(keys, key_precedes)
  return keys
end

---@param owner table
---@param key any
---@return any
local function index(owner, key)
  return owner[key]
end

---A field may be inherited. A table that refuses unknown keys simply does not have them.
---@param owner table
---@param key any
---@return any
local function field(owner, key)
  local value = rawget(owner, key)
  if value ~= nil or not getmetatable(owner) then
    return value
  end
  local ok, inherited = pcall(index, owner, key)
  if ok then
    return inherited
  end
  return nil
end

---Whether two values are for `==` to judge: they are not both tables, or share a class that has `__eq`.
---@param a any
---@param b any
---@return boolean
local function has_own_equality(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then
    return true
  end
  local class = getmetatable(a)
  return type(class) == "table" and rawequal(class, getmetatable(b)) and rawget(class, "__eq") ~= nil
end

---@param expected table
---@param actual table
---@param path neondrop.KeyPath?
---@param met table<table, table<table, true>> The pairs already compared, for tables that hold themselves.
---@param found neondrop.Difference[]
local function compare_tables(expected, actual, path, met, found)
  met[expected] = met[expected] or {}
  if rawequal(expected, actual) or met[expected][actual] then
    return
  end
  met[expected][actual] = true
  for _, key in next, compare.sorted_keys(expected, actual) do
    if #found == compare.MAX_DIFFERENCES then
      return
    end
    local one = field(expected, key)
    local other = field(actual, key)
    if not has_own_equality(one, other) then
      compare_tables(one, other, { key = key, outer = path }, met, found)
    elseif one ~= other then
      found[#found + 1] = { path = { key = key, outer = path }, expected = one, actual = other }
    end
  end
end

---The first places where two values differ. `__eq` judges the tables inside them, but not the two themselves.
---@param expected any
---@param actual any
---@return neondrop.Difference[]
function compare.differences(expected, actual)
  local found = {}
  if type(expected) == "table" and type(actual) == "table" then
    compare_tables(expected, actual, nil, {}, found)
  elseif expected ~= actual then
    found[1] = { expected = expected, actual = actual }
  end
  return found
end

---@param a any
---@param b any
---@return boolean
function compare.same(a, b)
  return #compare.differences(a, b) == 0
end

---As `same`, but `__eq` also judges the two values themselves.
---@param a any
---@param b any
---@return boolean
function compare.alike(a, b)
  if has_own_equality(a, b) then
    return a == b
  end
  return compare.same(a, b)
end

return compare
