-- Sets a spec's globals, and gives the function through which `require` finds busted's modules.
--
-- Every other file here is run by `host.import`, at most once, with `host` as its argument.

---@class neondrop.SpecHost
---@field abort fun(cause: string): any Fails the test with an error that cannot be caught, so it never returns.
---@field compare_board fun(rows: any, game: any): string? How the boards differ, if they do.
---@field is_callable fun(value: any): boolean
---@field nearest fun(wrong: string, known: string[]): string?
---@field run_file fun(name: string, host: neondrop.SpecHost): any
---@field weak_keys fun(): table A table whose keys are weak, which `__mode` does not give in the sandbox.
---@field import fun(name: string): any
---@field sandboxed table<string, function> The sandbox's functions, as they were before the spec could replace them.

---@type table<string, any>, neondrop.SpecHost, table<string, function>
local globals, host, declarations = ...

-- These differ from Lua's own. For example, `pcall` lets no limit be caught, and `find` tells the
-- watchdog which line is running.
host.sandboxed = {
  find = globals.string.find,
  getmetatable = globals.getmetatable,
  match = globals.string.match,
  next = globals.next,
  pcall = globals.pcall,
  setmetatable = globals.setmetatable,
  tostring = globals.tostring,
}

local imported = {}

function host.import(name)
  if imported[name] == nil then
    imported[name] = host.run_file(name, host)
  end
  return imported[name]
end

---A table that stands for what a file gives, and runs that file when it is first used.
---@param name string
---@return table
local function on_demand(name)
  return setmetatable({}, {
    __metatable = false,
    __index = function(_, key)
      return host.import(name)[key]
    end,
    __call = function(_, ...)
      return host.import(name).new(...)
    end,
  })
end

local busted = declarations --[[@as table<string, any>]]
busted.assert = host.import("assert").root
busted.match = on_demand("match")
busted.mock = on_demand("mock")
busted.spy = on_demand("spy")
busted.stub = on_demand("stub")
-- This allows any order of a block's tests, and the written one is the same in every run.
busted.randomize = function() end

for name, value in next, busted do
  globals[name] = value
end

local MODULES = {
  ["busted"] = busted,
  -- This makes a spec start busted when plain Lua runs it. Here the runner is already going.
  ["busted.runner"] = function() end,
  -- Many suites start by requiring this coverage tool, which has no part in their results.
  ["luacov"] = {},
  ["luassert"] = busted.assert,
  ["luassert.assert"] = busted.assert,
  ["luassert.match"] = busted.match,
  ["luassert.mock"] = busted.mock,
  ["luassert.spy"] = busted.spy,
  ["luassert.stub"] = busted.stub,
}
local MODULE_FILES = { ["luassert.util"] = "util", ["say"] = "say" }

return function(name)
  if MODULE_FILES[name] then
    return host.import(MODULE_FILES[name])
  end
  return MODULES[name]
end
