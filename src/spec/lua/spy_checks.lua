-- The checks that come after `assert.spy(…)` or `assert.stub(…)`.

---@type neondrop.SpecHost
local host = ...

local show, expect = host.import("show"), host.import("more_checks").expect

local MAX_LISTED_CALLS = 5

---@type table<string, neondrop.Check>
local checks = {}

---@param state neondrop.ChainState
---@return neondrop.Spy
local function spy_of(state)
  local demand = "this assertion must come after assert.spy with a spy or a stub"
  expect(host.import("spy").is_spy(state.payload), state.payload, demand)
  return state.payload
end

---@param usage string
---@param holds fun(spy: neondrop.Spy, arguments: table): boolean
---@param wanted fun(arguments: table): string
---@param actual fun(spy: neondrop.Spy): string
---@return neondrop.Check
local function of_spy(usage, holds, wanted, actual)
  local function explain(_, state, arguments)
    local expected = (state.mod and "" or "not ") .. wanted(arguments)
    return "the spy saw something else\nexpected: " .. expected .. "\nactual:   " .. actual(state.payload)
  end
  return {
    needs = usage == "" and 0 or 1,
    usage = usage,
    takes_state = true,
    holds = function(state, arguments)
      return (holds(spy_of(state), arguments))
    end,
    results = function(_, _, arguments)
      return table.unpack(arguments, 1, arguments.n)
    end,
    explain = explain,
    explain_not = explain,
  }
end

---@param count any
---@return string
local function times(count)
  return count == 1 and "once" or show.value(count) .. " times"
end

---@param spy neondrop.Spy
---@return string
local function times_called(spy)
  return "called " .. times(#spy.calls)
end

checks.called = of_spy("", function(spy, arguments)
  return spy:called(arguments[1])
end, function(arguments)
  return arguments[1] and "called " .. times(arguments[1]) or "called"
end, times_called)

---@param relation string
---@param holds fun(calls: integer, bound: number): boolean
---@return neondrop.Check
local function of_call_count(relation, holds)
  return of_spy("count", function(spy, arguments)
    return holds(#spy.calls, expect(tonumber(arguments[1]), arguments[1], "the count must be a number"))
  end, function(arguments)
    return "called " .. relation .. " " .. times(arguments[1])
  end, times_called)
end

checks.called_at_least = of_call_count("at least", function(calls, bound)
  return calls >= bound
end)
checks.called_at_most = of_call_count("at most", function(calls, bound)
  return calls <= bound
end)
checks.called_more_than = of_call_count("more than", function(calls, bound)
  return calls > bound
end)
checks.called_less_than = of_call_count("less than", function(calls, bound)
  return calls < bound
end)

---@param values table With their count in `n`.
---@return string
local function in_brackets(values)
  local shown = {}
  for position = 1, values.n do
    local value = values[position]
    shown[position] = host.import("match").name_of(value) or show.value(value)
  end
  return "(" .. table.concat(shown, ", ") .. ")"
end

---@param verb "called"|"returned"
---@param field "calls"|"returnvals" The spy's list that the check looks through.
---@return neondrop.Check
local function of_recorded_values(verb, field)
  return of_spy("", function(spy, arguments)
    return spy[verb .. "_with"](spy, arguments)
  end, function(arguments)
    return verb .. " with " .. in_brackets(arguments)
  end, function(spy)
    local records = spy[field]
    if #records == 0 then
      return "never " .. verb
    end
    local shown = { #records > MAX_LISTED_CALLS and "…" or nil }
    for position = math.max(1, #records - MAX_LISTED_CALLS + 1), #records do
      shown[#shown + 1] = in_brackets(records[position].vals)
    end
    return verb .. " with " .. table.concat(shown, ", ")
  end)
end

checks.called_with = of_recorded_values("called", "calls")
checks.returned_with = of_recorded_values("returned", "returnvals")

return { by_name = checks }
