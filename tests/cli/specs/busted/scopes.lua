-- luacheck: std +busted
--: 7 set true 1 nil nil set 2 true nil 3
--= ok ok ok ok ok ok
-- luacheck: globals SIZE

describe("a body that needs an earlier test", function()
  before_each(function() SIZE = { columns = 7 } end)
  it("runs first", function() end)
  describe("inner", function()
    local columns = SIZE.columns
    it("sees it", function() print(columns) end)
  end)
end)

local helper = require("helper")
setup(function() _G.FROM_SETUP = "set" end)

insulate("insulated", function()
  _G.INSIDE = 1
  require("other").mark = true
  it("sees its own", function() print(_G.FROM_SETUP, require("other").mark, _G.INSIDE) end)
end)

describe("after it", function()
  it("sees none of that", function() print(_G.INSIDE, require("other").mark, _G.FROM_SETUP) end)
end)

expose("exposed", function()
  _G.EXPOSED = 2
end)

describe("after that", function()
  local seen = _G.EXPOSED
  it("shares the helper", function() print(seen, require("helper") == helper) end)
end)

insulate("insulated again", function()
  expose("with a way out", function() _G.ESCAPED = 3 end)
  describe("later", function() _G.KEPT_IN = 4 end)
end)

it("sees what escaped", function() print(_G.KEPT_IN, _G.ESCAPED) end)
