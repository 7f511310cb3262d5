-- Gives a function that copies the globals and every table under them. That function in turn gives
-- one that puts them all back, in the same tables, so that whatever refers to those still does.

---@type table<string, any> The table that really holds the globals.
local globals = ...

local next, rawget, rawset, type = next, rawget, rawset, type
local string_metatable = getmetatable("")

---@return table<table, table> copies By the table that each is a copy of.
local function copy_all()
  local copies = { [globals] = {}, [string_metatable] = {} }
  local waiting = { globals, string_metatable }
  while #waiting > 0 do
    local original = table.remove(waiting)
    local copy = copies[original]
    for key, value in next, original do
      copy[key] = value
      if type(value) == "table" and not copies[value] then
        copies[value] = {}
        waiting[#waiting + 1] = value
      end
    end
  end
  return copies
end

---@param original table
---@param copy table
local function restore(original, copy)
  for key in next, original do
    if rawget(copy, key) == nil then
      rawset(original, key, nil)
    end
  end
  for key, value in next, copy do
    rawset(original, key, value)
  end
end

return function()
  local copies = copy_all()
  return function()
    for original, copy in next, copies do
      restore(original, copy)
    end
  end
end
