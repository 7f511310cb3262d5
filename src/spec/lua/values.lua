-- Writing values for a message, and finding where two of them differ.

---@type table<string, any> What a spec sees.
local globals = ...

local next, rawequal, rawget, type = next, rawequal, rawget, type
local concat, sort = table.concat, table.sort
local find, format, gsub, sub = string.find, string.format, string.gsub, string.sub
local tostring = globals.tostring

local MAX_STRING, MAX_TABLE, MAX_DEPTH, MAX_DIFFERENCES = 400, 160, 4, 6

local values = {}

---@param a any
---@param b any
---@return boolean
local function before(a, b)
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
local function keys_of(one, other)
  local keys = {}
  for key in next, one do
    keys[#keys + 1] = key
  end
  for key in next, other or {} do
    if rawget(one, key) == nil then
      keys[#keys + 1] = key
    end
  end
  sort(keys, before)
  return keys
end

---@param key any
---@return boolean
local function is_name(key)
  return type(key) == "string" and find(key, "^[%a_][%w_]*$") ~= nil
end

---A value as Lua would write it, cut short if it is long.
---@param value any
---@param depth? integer
---@return string
function values.show(value, depth)
  local kind = type(value)
  if kind == "string" then
    local quoted = gsub(format("%q", sub(value, 1, MAX_STRING)), "\\\n", "\\n")
    return #value > MAX_STRING and quoted .. "… (" .. #value .. " bytes)" or quoted
  elseif kind == "number" then
    -- Two numbers that differ must not read the same.
    return tonumber(tostring(value)) == value and tostring(value) or format("%.17g", value)
  elseif kind ~= "table" then
    return kind == "userdata" and "a game or match" or kind == "function" and "a function" or tostring(value)
  elseif next(value) == nil then
    return "{}"
  elseif depth == MAX_DEPTH then
    return "{ … }"
  end
  local items, length = {}, 0
  for index, key in next, keys_of(value) do
    if length > MAX_TABLE then
      items[index] = "…"
      break
    end
    local label = key == index and "" or is_name(key) and key .. " = " or "[" .. values.show(key, MAX_DEPTH) .. "] = "
    items[index] = label .. values.show(rawget(value, key), (depth or 0) + 1)
    length = length + #items[index] + 2
  end
  return "{ " .. concat(items, ", ") .. " }"
end

---@param expected any
---@param actual any
---@param path string
---@param met table<table, table<table, true>> The pairs already compared, for tables that hold themselves.
---@param found string[]
local function compare(expected, actual, path, met, found)
  if type(expected) ~= "table" or type(actual) ~= "table" then
    if expected ~= actual then
      found[#found + 1] = format("at %s: expected %s, actual %s", path, values.show(expected), values.show(actual))
    end
    return
  end
  met[expected] = met[expected] or {}
  if rawequal(expected, actual) or met[expected][actual] then
    return
  end
  met[expected][actual] = true
  for _, key in next, keys_of(expected, actual) do
    local one, other = rawget(expected, key), rawget(actual, key)
    if #found > MAX_DIFFERENCES then
      return
    elseif not rawequal(one, other) then
      compare(one, other, path .. (is_name(key) and "." .. key or "[" .. values.show(key) .. "]"), met, found)
    end
  end
end

---Where two tables differ, a line each, or nil if they hold the same all the way down.
---@param expected table
---@param actual table
---@return string?
function values.differences(expected, actual)
  local found = {}
  compare(expected, actual, "", {}, found)
  if #found > MAX_DIFFERENCES then
    found[#found] = "and more"
  end
  return found[1] and concat(found, "\n")
end

return values
