-- The module `say`, which holds the messages of the assertions that a spec registers.

---@type neondrop.SpecHost
local host = ...

local say = {}

---@type table<string, table<any, string>> By language, then by key.
local messages = { en = {} }
local language = "en"
local fallback_language = "en"

---@param name string
function say.set_namespace(_, name)
  messages[name] = messages[name] or {}
  language = name
end

---@param name string
function say.set_fallback(_, name)
  messages[name] = messages[name] or {}
  fallback_language = name
end

---@param key any
---@param message string
function say.set(_, key, message)
  messages[language][key] = message
end

---@param key any
---@param values? table One for each `%s` in the message.
---@return string?
local function fill_in(_, key, values)
  local message = messages[language][key] or messages[fallback_language][key]
  if not message then
    return nil
  end
  local position = 0
  return (string.gsub(message, "%%(.)", function(letter)
    if letter == "%" then
      return "%"
    end
    position = position + 1
    return host.sandboxed.tostring(values and values[position])
  end))
end

return setmetatable(say, { __call = fill_in, __metatable = false })
