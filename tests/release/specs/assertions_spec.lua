-- Each assertion is tried in each spelling, with arguments for which it holds and with some for which it does not.

local function raise()
  error("column 4 is full.")
end
local function quiet() end
local function game()
  return neondrop.game("classic"):play("44")
end

local CASES = {
  { "truthy", { 0 }, { false } },
  { "falsy", { false }, { "" } },
  { "true", { true }, { 1 } },
  { "false", { false }, { nil, n = 1 } },
  { "nil", { nil, n = 1 }, { false } },
  { "boolean", { false }, { 0 } },
  { "number", { 1.5 }, { "1" } },
  { "string", { "" }, { 1 } },
  { "table", { {} }, { quiet } },
  { "function", { quiet }, { {} } },
  { "equal", { 1, 1.0 }, { {}, {} } },
  { "equals", { "a", "a" }, { "1", 1 } },
  { "same", { { 1, { a = 2 } }, { 1, { a = 2 } } }, { { 1, { a = 2 } }, { 1, { a = 2, b = 3 } } } },
  { "near", { 1, 1.5, 0.5 }, { 1, 1.5, 0.25 } },
  { "matches", { "^a%d+", "a12b" }, { "^b", "ab" } },
  { "match", { "b.", "abc" }, { "c.", "abc" } },
  { "error", { raise }, { quiet } },
  { "errors", { raise }, { quiet } },
}

local function call(assertion, arguments)
  assertion(table.unpack(arguments, 1, arguments.n or #arguments))
end

for _, case in ipairs(CASES) do
  local name, holding, failing = case[1], case[2], case[3]
  describe(name, function()
    it("holds", function()
      call(assert[name], holding)
      for _, word in ipairs({ "is", "are", "has" }) do
        call(assert[word][name], holding)
        call(assert[word .. "_" .. name], holding)
      end
    end)
    it("does not hold", function()
      call(assert["is_" .. name], failing)
    end)
    it("turned round holds", function()
      for _, word in ipairs({ "not", "no", "is_not", "are_not", "has_no" }) do
        call(assert[word][name], failing)
        call(assert[word .. "_" .. name], failing)
      end
      call(assert.is["not"][name], failing)
    end)
    it("turned round does not hold", function()
      call(assert.is_not[name], holding)
    end)
  end)
end

it("assert gives back its arguments", function()
  assert.same({ 1, 2 }, { assert(1, 2) })
end)
it("assert of false", function()
  assert(false, "a note")
end)
it("a note and surplus values", function()
  assert.equal(1, 1, "a note")
  assert.is_true(true, "a note", "more")
  assert.same({}, {}, "a note")
  assert.near(1, 1, 0, "a note")
  assert.matches("a", "a", "a note")
end)
it("a note on a failure", function()
  assert.equal(1, 2, "a note")
end)
it("has_error with a part of the text", function()
  assert.has_error(raise, "4 is full")
end)
it("has_error with a pattern", function()
  assert.has_error(raise, "column %d")
end)
it("has_error with a table", function()
  assert.has_error(function()
    error({ code = 1 })
  end, { code = 1 })
end)
it("has_no.errors with an error", function()
  assert.has_no.errors(raise)
end)
it("board with the bottom rows", function()
  assert.board({ "...2...", "...1..." }, game())
  assert.is_not.board({ "...1...", "...1..." }, game())
end)
it("board with cells above those rows", function()
  assert.board({ "...1..." }, game())
end)
it("a misspelt assertion", function()
  assert.eqaul(1, 1)
end)
it("a missing argument", function()
  assert.equal(nil)
end)
it("a field that a game lacks", function()
  assert.is_nil(game().winer)
end)
it("a field that a match lacks", function()
  assert.is_nil(neondrop.match("classic").colum)
end)
it("a slip inside has_error", function()
  assert.has_error(function()
    return game().winer
  end)
end)
