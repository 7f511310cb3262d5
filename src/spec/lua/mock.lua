-- Mocks: tables in which every function, in the tables inside too, is replaced by a spy or a stub.

---@type neondrop.SpecHost
local host = ...

local type = type
local next = host.sandboxed.next
local spy = host.import("spy")

local mock = {}

---Calls `visit` for each function and each spy in a table and in the tables inside it.
---@param owner table
---@param visit fun(owner: table, key: any, value: function|neondrop.Spy)
---@param met table<table, true> The tables already entered, for those that hold themselves.
local function visit_functions(owner, visit, met)
  met[owner] = true
  for key, value in next, owner do
    if type(value) == "function" or spy.is_spy(value) then
      visit(owner, key, value)
    elseif type(value) == "table" and not met[value] then
      visit_functions(value, visit, met)
    end
  end
end

---@param subject any
---@param with_stubs? boolean
---@param answer? function What the stubs call.
---@return any
function mock.new(subject, with_stubs, answer)
  if type(subject) == "function" then
    return mock.new({ subject }, with_stubs, answer)[1]
  elseif type(subject) ~= "table" or spy.is_spy(subject) then
    return subject
  end
  visit_functions(subject, function(owner, key, value)
    if spy.is_spy(value) then
      return
    elseif with_stubs then
      host.import("stub").new(owner, key, answer)
    else
      spy.on(owner, key)
    end
  end, {})
  return subject
end

---Calls a method of each spy in a mock, or of the subject itself if that is a spy.
---@param subject any
---@param method "clear"|"revert"
---@return any
local function for_each_spy(subject, method)
  if spy.is_spy(subject) then
    return subject[method](subject)
  elseif type(subject) == "table" then
    visit_functions(subject, function(_, _, value)
      if spy.is_spy(value) then
        value[method](value)
      end
    end, {})
  end
  return subject
end

---@param subject any
---@return any
function mock.clear(subject)
  return for_each_spy(subject, "clear")
end

---@param subject any
---@return any
function mock.revert(subject)
  return for_each_spy(subject, "revert")
end

return mock
