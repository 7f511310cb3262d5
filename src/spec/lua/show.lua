-- Writing values and failures for a report.

---@type neondrop.SpecHost
local host = ...

local rawget, select, type = rawget, select, type
local concat = table.concat
local find, format, gsub, sub = string.find, string.format, string.gsub, string.sub
local getmetatable, tostring = host.sandboxed.getmetatable, host.sandboxed.tostring
local compare = host.import("compare")

local MAX_STRING_BYTES = 400
local MAX_TABLE_BYTES = 160
local USUAL_DEPTH = 4
local MAX_DEPTH = 32

local show = {}

---What `assert:set_parameter` and `assert:add_formatter` have set. The last formatter is asked first.
---@type { parameters: table<any, any>, formatters: (fun(value: any): string?)[] }
show.settings = { parameters = { TableFormatLevel = USUAL_DEPTH - 1 }, formatters = {} }

---@param key any
---@return boolean
local function is_name(key)
  return type(key) == "string" and find(key, "^[%a_][%w_]*$") ~= nil
end

---@param value any Not a table.
---@return string
local function plain_value(value)
  local kind = type(value)
  if kind == "string" then
    local quoted = gsub(format("%q", sub(value, 1, MAX_STRING_BYTES)), "\\\n", "\\n")
    return #value > MAX_STRING_BYTES and quoted .. "… (" .. #value .. " bytes)" or quoted
  elseif kind == "number" then
    -- Two numbers that differ must not read the same.
    return tonumber(tostring(value)) == value and tostring(value) or format("%.17g", value)
  elseif kind == "userdata" then
    return "a game or match"
  elseif kind == "function" then
    return "a function"
  end
  return tostring(value)
end

---@param value any
---@param levels number How many levels of tables to open.
---@return string
local function nested_value(value, levels)
  if type(value) ~= "table" then
    return plain_value(value)
  elseif next(value) == nil then
    return "{}"
  elseif levels <= 0 then
    return "{ … }"
  end
  local items = {}
  local length = 0
  for position, key in ipairs(compare.sorted_keys(value)) do
    if length > MAX_TABLE_BYTES then
      items[position] = "…"
      break
    end
    local label = ""
    if key ~= position then
      label = is_name(key) and key .. " = " or "[" .. nested_value(key, 0) .. "] = "
    end
    items[position] = label .. nested_value(rawget(value, key), levels - 1)
    length = length + #items[position] + 2
  end
  return "{ " .. concat(items, ", ") .. " }"
end

---A value as Lua would write it, cut short if it is long.
---@param value any
---@return string
function show.value(value)
  local formatters = show.settings.formatters
  for position = #formatters, 1, -1 do
    local text = formatters[position](value)
    if text ~= nil then
      return tostring(text)
    end
  end
  local level = tonumber(show.settings.parameters.TableFormatLevel) or USUAL_DEPTH - 1
  return nested_value(value, level >= 0 and math.min(level + 1, MAX_DEPTH) or MAX_DEPTH)
end

---A string, a number or a table with `__tostring` as text, and nothing for any other value.
---@param value any
---@return string?
function show.as_text(value)
  local metatable = getmetatable(value)
  local has_text = type(metatable) == "table" and rawget(metatable, "__tostring") ~= nil
  if has_text or type(value) == "string" or type(value) == "number" then
    return tostring(value)
  end
  return nil
end

---@param path neondrop.KeyPath?
---@return string
local function key_path(path)
  if not path then
    return ""
  end
  return key_path(path.outer) .. (is_name(path.key) and "." .. path.key or "[" .. show.value(path.key) .. "]")
end

---A line for each difference inside two tables, each with a line break before it.
---@param differences neondrop.Difference[]
---@return string
function show.differences(differences)
  local text = ""
  for position, difference in ipairs(differences) do
    if position == compare.MAX_DIFFERENCES then
      text = text .. "\nand more"
    elseif difference.path then
      local expected = show.value(difference.expected)
      local actual = show.value(difference.actual)
      text = text .. format("\nat %s: expected %s, actual %s", key_path(difference.path), expected, actual)
    end
  end
  return text
end

---The message of an assertion that failed.
---@param check neondrop.Check
---@param state neondrop.ChainState
---@param detail any
---@param ... any The arguments that the check was given.
---@return string
function show.failure(check, state, detail, ...)
  local explain = state.mod and check.explain or check.explain_not
  local note
  if check.note then
    note = check.note(...)
  elseif not check.takes_state then
    note = select(check.needs + 1, ...)
  end
  note = show.as_text(note) or show.as_text(state.failure_message)
  return explain(detail, ...) .. (note and "\nnote:     " .. note or "")
end

return show
