-- luacheck: std +busted
--: body end-of-body setup strict lazy before one after inner-body inner-setup inner-lazy before two finally after
--: inner-teardown before three after lazy-teardown teardown strict-teardown idle-setup idle-teardown named unnamed
--= ok ok ok pending ok
local function says(word)
  return function() print(word) end
end

describe("outer", function()
  print("body")
  it("one", says("one"))
  setup(says("setup"))
  lazy_setup(says("lazy"))
  strict_setup(says("strict"))
  teardown(says("teardown"))
  lazy_teardown(says("lazy-teardown"))
  strict_teardown(says("strict-teardown"))
  before_each(says("before"))
  after_each(says("after"))
  context("inner", function()
    print("inner-body")
    setup(says("inner-setup"))
    lazy_setup(says("inner-lazy"))
    teardown(says("inner-teardown"))
    spec("two", function()
      finally(says("replaced"))
      finally(says("finally"))
      print("two")
    end)
  end)
  test("three", says("three"))
  print("end-of-body")
end)

describe("with no test to run", function()
  setup(says("idle-setup"))
  lazy_setup(says("never"))
  lazy_teardown(says("never"))
  teardown(says("idle-teardown"))
  pending("later")
end)

describe(function()
  before_each("a name", says("named"))
  it(says("unnamed"))
end)
