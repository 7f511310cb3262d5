-- Copies the globals and every table under them, and gives a function that puts them all back.

-- What a spec sees is a front with no raw keys, which only the sandbox's `pairs` can go through.
---@type table<string, any>, function
local globals, each_global = ...

local next, rawequal, rawget, rawset, type = next, rawequal, rawget, rawset, type

---@type table<any, any>, table<table, table>, table[]
local names, copies, waiting = {}, {}, {}

---@param value any
local function meet(value)
  if type(value) == "table" and not copies[value] and not rawequal(value, globals) then
    copies[value], waiting[#waiting + 1] = {}, value
  end
end

for name, value in each_global(globals) do
  names[name] = value
  meet(value)
end
while #waiting > 0 do
  local owner = table.remove(waiting)
  for key, value in next, owner do
    copies[owner][key] = value
    meet(value)
  end
end

return function()
  for name in each_global(globals) do
    if names[name] == nil then
      globals[name] = nil
    end
  end
  for name, value in next, names do
    if not rawequal(globals[name], value) then
      globals[name] = value
    end
  end
  for owner, copy in next, copies do
    for key in next, owner do
      if rawget(copy, key) == nil then
        rawset(owner, key, nil)
      end
    end
    for key, value in next, copy do
      rawset(owner, key, value)
    end
  end
end
