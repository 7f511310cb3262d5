-- luacheck: std +busted
describe("rules #fast", function()
  print("rules")
  lazy_setup(function() print("lazy") end)
  it("one", function() print("one") end)
  it("two #slow", function() print("two") end)
  pending("three #slow")
end)

describe("window", function()
  setup(function() print("strict") end)
  it("four #slower", function() print("four") end)
  it("five #keys", function() print("five") end)
end)
