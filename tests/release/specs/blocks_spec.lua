local log = {}
local function note(word)
  return function()
    log[#log + 1] = word
  end
end
GLOBAL = 1

describe("outer", function()
  before_each(note("a"))
  after_each(note("z"))
  describe("inner", function()
    before_each(note("b"))
    before_each(note("c"))
    after_each(note("y"))
    it("passes", note("1"))
    it("fails", function()
      error("on purpose")
    end)
  end)
end)

describe("afterwards", function()
  it("has seen the hooks in order", function()
    assert.equal("abc1yzabcyz", table.concat(log))
  end)
end)

describe("pending", function()
  pending("by name")
  pending("with a body", error)
  it("from inside", function()
    pending("later")
    error("not reached")
  end)
end)

describe("a failing before_each", function()
  before_each(function()
    error("on purpose")
  end)
  it("fails its test", function() end)
end)

describe("a failing after_each", function()
  after_each(function()
    error("on purpose")
  end)
  it("fails its test", function() end)
end)

describe("each test starts afresh", function()
  local first_draw
  for turn = 1, 2 do
    it("at turn " .. turn, function()
      assert.equal(1, GLOBAL)
      GLOBAL = 2
      assert.is_nil(ADDED)
      ADDED = true
      local helper = require("helper")
      helper.calls = helper.calls + 1
      assert.equal(1, require("helper").calls)
      local draw = math.random(1000000)
      first_draw = first_draw or draw
      assert.equal(first_draw, draw)
      print("this is not part of the report")
    end)
  end
end)

describe("names", function()
  it('may hold <marks> & "quotes" é', function() end)
end)

it("draws the same numbers in every release", function()
  assert.equal("324576 -1", math.random(1000000) .. " " .. math.random(-5, 5))
end)
