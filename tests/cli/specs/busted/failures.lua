-- luacheck: std +busted
--: setup second-setup teardown lazy inner-setup lazy-teardown test bad-teardown second-teardown
--: test finally after finally after bad-finally after
--= failed failed ok failed failed pending failed failed failed ok
local function says(word)
  return function() print(word) end
end

local function fails(word)
  return function()
    print(word)
    error(word)
  end
end

describe("a setup fails", function()
  setup(fails("setup"))
  setup(says("second-setup"))
  lazy_teardown(says("never"))
  teardown(says("teardown"))
  it("is left out", says("never"))
  describe("inner", says("never"))
end)

describe("a lazy setup fails", function()
  lazy_setup(fails("lazy"))
  lazy_teardown(says("lazy-teardown"))
  it("is left out", says("never"))
  describe("inner", function()
    setup(says("inner-setup"))
    lazy_teardown(says("never"))
    it("is left out too", says("never"))
  end)
end)

describe("a teardown fails", function()
  teardown(fails("bad-teardown"))
  teardown(says("second-teardown"))
  it("passes", says("test"))
end)

describe("finally", function()
  after_each(says("after"))
  it("follows a failure", function()
    finally(says("finally"))
    fails("test")()
  end)
  it("follows pending", function()
    finally(says("finally"))
    pending("later")
  end)
  it("can fail", function()
    finally(fails("bad-finally"))
  end)
end)

describe("misplaced calls", function()
  describe("pending", function()
    setup(function() pending("why") end)
    it("is left out", says("never"))
  end)
  describe("finally", function()
    setup(function() finally(says("never")) end)
    it("is left out", says("never"))
  end)
end)

it("still runs", function() end)
