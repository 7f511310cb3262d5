-- The `assert` of specs: a function, and the start of chains such as `assert.is_not.equal`.
--
-- A chain is a row of words, joined by dots or underscores. Each word is a modifier, which changes
-- the chain's state, or else the name of a check, which ends the chain with a function to call.

---@class neondrop.ChainState The names of the first three fields are luassert's.
---@field mod boolean False once the chain is negated.
---@field failure_message? any The author's note.
---@field payload? any What `assert.spy` or `assert.array` was given.

---@alias neondrop.Modifier fun(state: neondrop.ChainState, arguments: table, level: integer)

---@type neondrop.SpecHost
local host = ...

local error, next, select, setmetatable, type = error, next, select, setmetatable, type
local gmatch, lower, sub = string.gmatch, string.lower, string.sub
local concat, pack = table.concat, table.pack

local USUAL = {
  "equal", "same", "is_true", "is_false", "is_nil", "truthy", "falsy", "has_error", "has_no_error", "near",
  "matches", "board", "is", "are", "is_not", "are_not", "is_not_nil", "is_not_true", "is_not_false",
  "error_matches", "unique", "spy", "stub", "was", "was_not", "called", "called_with", "returned_with",
}

local chains = {}

---The words that are only there for reading's sake, as `true`, and those that negate, as `false`.
chains.PLAIN_WORDS = { is = true, are = true, has = true, does = true, was = true, ["not"] = false, no = false }

---@type table<string, neondrop.Check>
local checks = host.import("checks").by_name

---The modifiers that take arguments. `extend.lua` adds a spec's own.
---@type table<string, neondrop.Modifier>
chains.modifiers = {}

---What `assert:level` has given out, to be the third argument of `assert`: how many calls up to blame.
---@type table<table, integer>
chains.levels = host.weak_keys()

---Every chain, with what each key after it has been found to mean.
---@type table<table, table>
local meanings = host.weak_keys()

---Makes every key be read anew, after the checks or modifiers have changed.
function chains.forget_meanings()
  for chain in next, meanings do
    meanings[chain] = {}
  end
end

---Splits a key at its underscores, except those inside a known name such as `called_with`.
---@param key any
---@param is_known fun(word: string): any
---@return string[]? words Nothing if a part of it is not known.
function chains.split(key, is_known)
  local parts = {}
  for part in gmatch(type(key) == "string" and lower(key) or "", "[^_]+") do
    parts[#parts + 1] = part
  end
  local words = {}
  local first = 1
  while first <= #parts do
    local last = #parts
    while last >= first and not is_known(concat(parts, "_", first, last)) do
      last = last - 1
    end
    if last < first then
      return nil
    end
    words[#words + 1] = concat(parts, "_", first, last)
    first = last + 1
  end
  return words[1] and words
end

---@param word string
---@return any
local function is_known(word)
  return checks[word] or chains.modifiers[word] or chains.PLAIN_WORDS[word] ~= nil
end

---@param state neondrop.ChainState
---@return neondrop.ChainState
local function copy_state(state)
  local copy = {}
  for key, value in next, state do
    copy[key] = value
  end
  return copy
end

---@param name string The chain as it was written.
---@param check neondrop.Check
---@param state neondrop.ChainState
---@return function
local function assertion(name, check, state)
  local function judge(...)
    local held, detail = check.holds(...)
    if held ~= state.mod then
      error(host.import("show").failure(check, state, detail, ...), 0)
    elseif check.results then
      return check.results(detail, ...)
    end
    return ...
  end

  return function(...)
    local count = select("#", ...)
    if meanings[(...) or false] then
      error(name .. " is called with a dot, not a colon", 0)
    elseif count < check.needs then
      error(name .. " got " .. count .. " of its arguments: write " .. name .. "(" .. check.usage .. ")", 0)
    elseif check.takes_state then
      return judge(copy_state(state), pack(...))
    end
    return judge(...)
  end
end

---@param name string
---@param key string
---@return any
local function refuse_unknown(name, key)
  local guess = host.nearest(key, USUAL)
  local advice = guess and "did you mean `" .. guess .. "`?"
    or "there are equal, same, is_true, is_false, is_nil, truthy, falsy, has_error, near, matches, board and more"
  return host.abort("there is no assertion " .. name .. "; " .. advice)
end

---Whether more words may follow a check's, as in `called.at_least`.
---@param word string
---@return boolean
local function starts_longer_check(word)
  for name in next, checks do
    if sub(name, 1, #word + 1) == word .. "_" then
      return true
    end
  end
  return false
end

---Applies each word but a last one that is a check, or a modifier whose arguments may still come.
---@param name string
---@param start neondrop.ChainState
---@param words string[]
---@return neondrop.ChainState? state Nothing if a check is not the last word.
local function apply_words(name, start, words)
  local state = copy_state(start)
  for index, word in ipairs(words) do
    if chains.PLAIN_WORDS[word] == false then
      if not state.mod then
        host.abort(name .. " says `not` twice")
      end
      state.mod = false
    elseif index < #words and chains.modifiers[word] then
      chains.modifiers[word](state, pack(), 1)
    elseif index < #words and checks[word] then
      return nil
    end
  end
  return state
end

---@type fun(name: string, start: neondrop.ChainState, spelling: string, call?: function): table, table
local new_chain

---What `key` means after a chain: an assertion, a longer chain, or a method of `assert`.
---@param name string The chain as it was written.
---@param start neondrop.ChainState The state before the words of `spelling`.
---@param spelling string The keys since the chain was last called, joined by underscores.
---@param key string
---@return function|table
local function follow(name, start, spelling, key)
  name = name .. "." .. key
  spelling = spelling .. "_" .. key
  local words = chains.split(spelling, is_known)
  if not words then
    local methods = host.import("extend").methods
    if methods[key] then
      return methods[key]
    end
    words = chains.split(spelling, is_known)
  end
  local state = words and apply_words(name, start, words)
  if not words or not state then
    return refuse_unknown(name, key)
  end
  local last = words[#words]
  local call
  if checks[last] then
    call = assertion(name, checks[last], state)
    if not starts_longer_check(last) then
      return call
    end
  elseif chains.modifiers[last] then
    function call(...)
      local modified = copy_state(state)
      chains.modifiers[last](modified, pack(...), 1)
      return (new_chain(name .. "(…)", modified, ""))
    end
  end
  return (new_chain(name, start, spelling, call))
end

---@param name string
---@param start neondrop.ChainState
---@param spelling string
---@param call? function What calling the chain does, if it can be called.
---@return table chain, table metatable
function new_chain(name, start, spelling, call)
  local metatable = { __metatable = false }

  function metatable.__index(chain, key)
    local meaning = meanings[chain][key] or follow(name, start, spelling, type(key) == "string" and key or "?")
    meanings[chain][key] = meaning
    return meaning
  end

  function metatable.__newindex()
    error(name .. " is read-only", 0)
  end

  function metatable.__call(_, ...)
    if not call then
      return host.abort(name .. " checks nothing by itself: go on with an assertion, as in " .. name .. ".equal(…)")
    end
    return call(...)
  end

  local chain = setmetatable({}, metatable)
  meanings[chain] = {}
  return chain, metatable
end

local root, root_metatable = new_chain("assert", { mod = true }, "")

-- A spec may add functions of its own to `assert`.
root_metatable.__newindex = nil

function root_metatable.__call(_, ...)
  local value, message, level = ...
  if value then
    return ...
  elseif message == nil then
    message = "assertion failed!\nexpected: truthy\nactual:   " .. (value == nil and "nil" or "false")
  end
  error(message, chains.levels[level] and chains.levels[level] + 1 or 0)
end

chains.root = root

return chains
