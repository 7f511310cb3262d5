-- `string`, `table` and `math`, with a cap on each loop that Lua would run uncounted.

---@type neondrop.Engine, table<string, function>
local engine, ordered = ...

local error, select, tonumber, type = error, select, tonumber, type
local concat, insert, move, remove, unpack = table.concat, table.insert, table.move, table.remove, table.unpack
local find, format, gmatch, gsub, match = string.find, string.format, string.gmatch, string.gsub, string.match
local rep = string.rep
local note = engine.note

local MAX_COUNT = 1 << 22
local MAX_BYTES = 1 << 26

---@param library table
---@return table
local function copy(library)
  local copied = {}
  for key, value in next, library do
    copied[key] = value
  end
  return copied
end

local strings, tables, maths = copy(string), copy(table), copy(math)

maths.random, maths.randomseed, tables.sort = engine.random, engine.reseed, ordered.sort

function strings.dump()
  error("`string.dump` is not available to mods: they have no bytecode", 0)
end

---@param name string
---@param first any
---@param last any
local function check_range(name, first, last)
  if (tonumber(last) or 0) + 0.0 - (tonumber(first) or 0) >= MAX_COUNT then
    error("`" .. name .. "` is limited to " .. MAX_COUNT .. " items", 0)
  end
end

---@param list any
---@return integer
local function length(list)
  return type(list) == "table" and #list or 0
end

function tables.concat(list, separator, first, last)
  last = last or length(list)
  check_range("table.concat", first or 1, last)
  return concat(list, separator, first, last)
end

function tables.insert(list, ...)
  if select("#", ...) > 1 then
    check_range("table.insert", 1, length(list))
  end
  return insert(list, ...)
end

function tables.remove(list, position)
  if position == nil then
    return remove(list)
  end
  check_range("table.remove", 1, length(list))
  return remove(list, position)
end

function tables.move(from, first, last, ...)
  check_range("table.move", first, last)
  return move(from, first, last, ...)
end

function strings.rep(text, count, separator)
  note()
  if (tonumber(count) or 0) > MAX_BYTES then
    error("`string.rep` is limited to " .. MAX_BYTES .. " repeats, which would fill a mod's 64 MiB of memory", 0)
  end
  return rep(text, count, separator)
end

function strings.format(pattern, ...)
  if type(pattern) == "string" and find(pattern, "p", 1, true) and find(gsub(pattern, "%%%%", ""), "%%[-%d]*p") then
    error("`%p` is not available to mods: an address differs from one run to the next", 0)
  end
  local count, values = select("#", ...), { ... }
  for index = 1, count do
    local kind = type(values[index])
    if kind == "table" or kind == "function" or kind == "userdata" then
      values[index] = ordered.tostring(values[index])
    end
  end
  return format(pattern, unpack(values, 1, count))
end

---A pattern can backtrack for ever, and then the watchdog needs to know the line.
---@param text any
---@param pattern any
local function note_long_search(text, pattern)
  if type(text) == "string" and type(pattern) == "string" and #text + #pattern > 24 then
    note()
  end
end

-- Each has a function of its own, because Lua's errors give the name by which it was called.

function strings.find(text, pattern, ...)
  note_long_search(text, pattern)
  return find(text, pattern, ...)
end

function strings.gmatch(text, pattern, ...)
  note_long_search(text, pattern)
  return gmatch(text, pattern, ...)
end

function strings.gsub(text, pattern, ...)
  note_long_search(text, pattern)
  return gsub(text, pattern, ...)
end

function strings.match(text, pattern, ...)
  note_long_search(text, pattern)
  return match(text, pattern, ...)
end

return { math = maths, string = strings, table = tables, utf8 = copy(utf8) }
