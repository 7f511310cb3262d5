-- Spies: tables that are called in a function's place, and record each call and its results.
-- The names of a spy's fields are luassert's, because specs read them.

---@class neondrop.RecordedValues
---@field refs table The values themselves, with their count in `n`.
---@field vals table Copies, as the values were at the time.

---@type neondrop.SpecHost
local host = ...

local error, type = error, type
local pack, unpack = table.pack, table.unpack
local util = host.import("util")

local spy = {}

---@type table<table, true>
local spies = host.weak_keys()

---The spies made since the oldest `assert:snapshot()` that has not been reverted, if there is one.
---@type neondrop.Spy[]?
local tracked

---@param records neondrop.RecordedValues[]
---@param values table
local function record(records, values)
  records[#records + 1] = { refs = values, vals = util.deepcopy(values) }
end

---@param records neondrop.RecordedValues[]
---@param expected table Values and matchers.
---@return boolean
local function has_record(records, expected)
  for _, recorded in ipairs(records) do
    if host.import("match").fits(expected, recorded) then
      return true
    end
  end
  return false
end

---@param self neondrop.Spy
---@param ... any
---@return any ...
local function call(self, ...)
  record(self.calls, pack(...))
  local results = pack(self.callback(...))
  record(self.returnvals, results)
  return unpack(results, 1, results.n)
end

local methods = {}

---@param count? integer
---@return boolean, integer
function methods:called(count)
  return count == nil and #self.calls > 0 or #self.calls == count, #self.calls
end

---@param expected table
---@return boolean
function methods:called_with(expected)
  return has_record(self.calls, expected)
end

---@param expected table
---@return boolean
function methods:returned_with(expected)
  return has_record(self.returnvals, expected)
end

---@return neondrop.Spy
function methods:clear()
  self.calls = {}
  self.returnvals = {}
  return self
end

---A spy that has replaced nothing has nothing to put back.
---@return function
function methods:revert()
  return self.callback
end

---@param value any
---@return boolean
function spy.is_spy(value)
  return spies[value] == true
end

---@param callback? function
---@return neondrop.Spy
function spy.new(callback)
  if callback ~= nil and not host.is_callable(callback) then
    error("only a function can be spied on or stubbed, not " .. host.import("show").value(callback), 0)
  end
  local made = util.shallowcopy(methods):clear()
  made.callback = callback or function() end
  spies[made] = true
  if tracked then
    tracked[#tracked + 1] = made
  end
  return host.sandboxed.setmetatable(made, { __call = call })
end

---Puts a spy in the place of a table's function, until the spy's `revert`.
---@param owner any
---@param key any
---@return neondrop.Spy
function spy.on(owner, key)
  if type(owner) ~= "table" or key == nil then
    error("a spy or a stub needs a table and the name of its function, as in spy.on(math, \"floor\")", 0)
  end
  local original = owner[key]
  local made = spy.new(original)
  local is_in_place = true
  function made.revert()
    if is_in_place then
      owner[key] = original
      is_in_place = false
    end
    return original
  end
  owner[key] = made
  return made
end

---@return fun() revert Reverts every spy that was made after this call, from the newest.
function spy.track_new_spies()
  local list = tracked or {}
  local is_oldest = tracked == nil
  local earlier_count = #list
  tracked = list
  return function()
    while #list > earlier_count do
      table.remove(list):revert()
    end
    if is_oldest and tracked == list then
      tracked = nil
    end
  end
end

return spy
