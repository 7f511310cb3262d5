-- Stubs: spies that give set answers instead of calling the function that they replace.

---@type neondrop.SpecHost
local host = ...

local pack, unpack = table.pack, table.unpack
local spy, util = host.import("spy"), host.import("util")

local stub = {}

---@param ... any
---@return function
local function returning(...)
  local values = pack(...)
  return function()
    return unpack(values, 1, values.n)
  end
end

---The two ways to say what a stub answers. Each hands a function to `set`, and returns the stub.
---@param made neondrop.Stub
---@param set fun(answer: function)
---@return neondrop.StubAnswer
local function answer_setters(made, set)
  return {
    returns = function(...)
      set(returning(...))
      return made
    end,
    invokes = function(answer)
      set(answer)
      return made
    end,
  }
end

---@param owner? table
---@param key? any
---@param ... any What it returns, or one function that it calls.
---@return neondrop.Stub
function stub.new(owner, key, ...)
  if owner == nil and key == nil then
    return stub.new({}, "unused", ...)
  end
  local made = spy.on(owner, key) --[[@as neondrop.Stub]]
  local default_answer = select("#", ...) == 1 and host.is_callable(...) and ... or returning(...)
  ---@type { arguments: table, answer: function }[]
  local cases = {}

  function made.callback(...)
    local arguments = pack(...)
    for _, case in ipairs(cases) do
      if host.import("match").fits(case.arguments, { refs = arguments, vals = arguments }) then
        return case.answer(...)
      end
    end
    return default_answer(...)
  end

  made.by_default = answer_setters(made, function(answer)
    default_answer = answer
  end)
  made.returns = made.by_default.returns
  made.invokes = made.by_default.invokes

  function made.on_call_with(...)
    local arguments = util.deepcopy(pack(...))
    return answer_setters(made, function(answer)
      cases[#cases + 1] = { arguments = arguments, answer = answer }
    end)
  end

  return made
end

return stub
