-- The `assert` of specs: a function, and every spelling of the checks, such as `assert.is_not.equal`.

---@type neondrop.SpecHost, table<string, neondrop.Check>
local host, checks = ...

local error, rawequal, select, setmetatable, type = error, rawequal, select, setmetatable, type
local gmatch, lower = string.gmatch, string.lower

local FILLERS = { is = true, are = true, has = true, does = true }
local NEGATIONS = { ["not"] = true, no = true }
local USUAL = {
  "equal", "same", "is_true", "is_false", "is_nil", "truthy", "falsy", "has_error", "has_no_error", "near",
  "matches", "board", "is", "are", "is_not", "are_not", "is_not_nil", "is_not_true", "is_not_false",
}

---@type table<table, true> `assert` and the unfinished spellings, such as `assert.is_not`.
local chains = setmetatable({}, { __mode = "k" })

---@param name string As it was written.
---@param check neondrop.Check
---@param negated boolean
---@return function
local function assertion(name, check, negated)
  local needs, holds = check.needs, negated and check.holds_at_all or check.holds
  local explain = negated and check.explain_not or check.explain
  return function(...)
    if chains[(...) or false] then
      error(name .. " is called with a dot, not a colon", 0)
    elseif select("#", ...) < needs then
      error(name .. " got " .. select("#", ...) .. " of its arguments: write " .. name .. "(" .. check.usage .. ")", 0)
    end
    local held, detail = holds(...)
    if held == negated then
      local message = (negated or not rawequal(check, checks.error)) and select(needs + 1, ...)
      error(explain(detail, ...) .. (type(message) == "string" and "\nnote:     " .. message or ""), 0)
    end
  end
end

---@param name string
---@param key any
local function unknown(name, key)
  local guess = type(key) == "string" and host.nearest(key, USUAL)
  local advice = guess and "did you mean `" .. guess .. "`?"
    or "there are equal, same, is_true, is_false, is_nil, truthy, falsy, has_error, near, matches and board"
  host.abort("there is no assertion " .. name .. "." .. (type(key) == "string" and key or "?") .. "; " .. advice)
end

---@type fun(name: string, negated: boolean, call?: function): table
local chain

---What `key` means after the words `name`: an assertion, or a longer chain.
---@param name string
---@param negated boolean
---@param key any
---@return function|table
local function follow(name, negated, key)
  local check, words = nil, 0
  for word in gmatch(type(key) == "string" and lower(key) or "", "[^_]+") do
    words = words + 1
    if check or not (checks[word] or FILLERS[word] or NEGATIONS[word]) then
      unknown(name, key)
    elseif NEGATIONS[word] and negated then
      host.abort(name .. "." .. key .. " says `not` twice")
    end
    check, negated = checks[word], negated or NEGATIONS[word] or false
  end
  if words == 0 then
    unknown(name, key)
  end
  name = name .. "." .. key
  return check and assertion(name, check, negated) or chain(name, negated)
end

function chain(name, negated, call)
  local known = {}
  local link = setmetatable({}, {
    __metatable = false,
    __index = function(_, key)
      known[key] = known[key] or follow(name, negated, key)
      return known[key]
    end,
    __newindex = not call and function()
      error(name .. " is read-only", 0)
    end or nil,
    __call = call or function()
      host.abort(name .. " checks nothing by itself: go on with an assertion, as in " .. name .. ".equal(…)")
    end,
  })
  chains[link] = true
  return link
end

return chain("assert", false, function(_, ...)
  local value, message = ...
  if value then
    return ...
  elseif message == nil then
    message = "assertion failed!\nexpected: truthy\nactual:   " .. (value == nil and "nil" or "false")
  end
  error(message, 0)
end)
