---@meta
-- What a spec can use, for editors that run lua-language-server. `neondrop test` runs specs.

---Groups tests. Blocks can be nested.
---@param name string
---@param body fun()
function describe(name, body) end

---Another name for `describe`.
---@param name string
---@param body fun()
function context(name, body) end

---A `describe` whose changes to the globals and to the loaded helpers are undone when it ends.
---@param name string
---@param body fun()
function insulate(name, body) end

---A `describe` whose changes outlast an `insulate` directly around it.
---@param name string
---@param body fun()
function expose(name, body) end

---A test. It passes unless it raises an error.
---@param name string
---@param body? fun() Without one, the test is pending.
function it(name, body) end

---Another name for `it`.
---@param name string
---@param body? fun()
function spec(name, body) end

---Another name for `it`.
---@param name string
---@param body? fun()
function test(name, body) end

---Runs once, before the block's tests.
---@param body fun()
function setup(body) end

---Another name for `setup`.
---@param body fun()
function strict_setup(body) end

---Runs once, just before the block's first test, and not at all if no test runs.
---@param body fun()
function lazy_setup(body) end

---Runs once, after the block's tests.
---@param body fun()
function teardown(body) end

---Another name for `teardown`.
---@param body fun()
function strict_teardown(body) end

---Runs once, after the block's tests, and not at all if no test runs.
---@param body fun()
function lazy_teardown(body) end

---Inside a test: runs when the test ends, however it ends. A second call replaces the first.
---@param body fun()
function finally(body) end

---Allows the block's tests to run in any order. They keep the written one.
function randomize() end

---Runs before each test of the block, and of the blocks inside it.
---@param body fun()
function before_each(body) end

---Runs after each test of the block, even one that failed.
---@param body fun()
function after_each(body) end

---A test that is yet to be written. Inside a test, it ends that test as pending.
---@param name? string
---@param body? fun() It is not run.
function pending(name, body) end

---@alias neondrop.CheckOne fun(value: any, note?: any)
---@alias neondrop.CheckTwo fun(expected: any, actual: any, note?: any)
---@alias neondrop.CheckError fun(body: fun(), text?: any, note?: any): any

---Each assertion takes the expected value first. `is_not` reverses the next one.
---@class neondrop.Assert
---@field equal neondrop.CheckTwo Compares with `==`.
---@field equals neondrop.CheckTwo
---@field same neondrop.CheckTwo Compares what tables hold, all the way down.
---@field near fun(expected: number, actual: number, tolerance: number, note?: any)
---@field matches fun(pattern: string, text: any, start?: integer|string, plain?: boolean, note?: any): ...
---@field error_matches fun(body: fun(), pattern: string, start?: integer|string, plain?: boolean, note?: any): ...
---@field unique fun(list: table, deep?: boolean|string, note?: any) No value is in it twice.
---@field returned_arguments fun(count: integer, ...: any)
---@field array fun(list: table, note?: any): neondrop.Assert Comes before `holes`.
---@field holes fun(length?: integer): integer?
---@field spy fun(spy: neondrop.Spy|function, note?: any): neondrop.SpyAssert
---@field stub fun(stub: neondrop.Spy|function, note?: any): neondrop.SpyAssert
---@field message fun(note: any): neondrop.Assert
---@field register fun(self: any, kind: "assertion"|"matcher"|"modifier", name: string, body: function, ...: string)
---@field board fun(rows: string[], game: neondrop.SpecGame|neondrop.SpecMatch, note?: any) The bottom rows.
---@field has_error neondrop.CheckError The function raises an error, which holds the text if one is given.
---@field has_no_error neondrop.CheckError
---@field errors neondrop.CheckError
---@field truthy neondrop.CheckOne Anything but `false` and `nil`.
---@field falsy neondrop.CheckOne
---@field is_true neondrop.CheckOne
---@field is_false neondrop.CheckOne
---@field is_nil neondrop.CheckOne
---@field is_truthy neondrop.CheckOne
---@field is_falsy neondrop.CheckOne
---@field is_boolean neondrop.CheckOne
---@field is_number neondrop.CheckOne
---@field is_string neondrop.CheckOne
---@field is_table neondrop.CheckOne
---@field is_function neondrop.CheckOne
---@field is_equal neondrop.CheckTwo
---@field is_same neondrop.CheckTwo
---@field are_equal neondrop.CheckTwo
---@field are_same neondrop.CheckTwo
---@field is_not_equal neondrop.CheckTwo
---@field is_not_same neondrop.CheckTwo
---@field is_not_true neondrop.CheckOne
---@field is_not_false neondrop.CheckOne
---@field is_not_nil neondrop.CheckOne
---@field is_not_truthy neondrop.CheckOne
---@field is_not_falsy neondrop.CheckOne
---@field is neondrop.Assert
---@field are neondrop.Assert
---@field has neondrop.Assert
---@field is_not neondrop.Assert
---@field are_not neondrop.Assert
---@field has_no neondrop.Assert
---@overload fun(value: any, message?: any, ...: any): any
assert = {}

---@class neondrop.SpyAssert
---@field called fun(count?: integer) At least once, or exactly that often.
---@field called_at_least fun(count: integer)
---@field called_at_most fun(count: integer)
---@field called_more_than fun(count: integer)
---@field called_less_than fun(count: integer)
---@field called_with fun(...: any) Some call had these values, or values that fit these matchers.
---@field returned_with fun(...: any)
---@field was_called fun(count?: integer)
---@field was_called_with fun(...: any)
---@field was_not_called fun(count?: integer)
---@field was_not_called_with fun(...: any)
---@field was neondrop.SpyAssert
---@field was_not neondrop.SpyAssert

---It is called in a function's place, and records each call.
---@class neondrop.Spy
---@field calls { vals: table, refs: table }[] The arguments of each call: copies, and the values themselves.
---@field returnvals { vals: table, refs: table }[]
---@field callback function
---@field called fun(self: neondrop.Spy, count?: integer): boolean
---@field clear fun(self: neondrop.Spy): neondrop.Spy Forgets the calls.
---@field revert fun(self: neondrop.Spy): function Puts back the function that it replaced.
---@overload fun(...: any): ...

---@class neondrop.StubAnswer
---@field returns fun(...: any): neondrop.Stub
---@field invokes fun(answer: function): neondrop.Stub

---A spy that gives set answers.
---@class neondrop.Stub: neondrop.Spy, neondrop.StubAnswer
---@field by_default neondrop.StubAnswer
---@field on_call_with fun(...: any): neondrop.StubAnswer
---@overload fun(...: any): ...

---@class neondrop.Spies
---@field new fun(body?: function): neondrop.Spy
---@field on fun(owner: table, key: any): neondrop.Spy Replaces a table's function with a spy on it.
---@field is_spy fun(value: any): boolean
---@overload fun(body?: function): neondrop.Spy
spy = {}

---Replaces a table's function with a stub, which returns the remaining arguments.
---@class neondrop.Stubs
---@field new fun(owner?: table, key?: any, ...: any): neondrop.Stub
---@overload fun(owner?: table, key?: any, ...: any): neondrop.Stub
stub = {}

---Replaces every function in a table with a spy, or with a stub.
---@class neondrop.Mocks
---@field new fun(owner: table, with_stubs?: boolean, answer?: function): table
---@field clear fun(owner: table): table
---@field revert fun(owner: table): table
---@overload fun(owner: table, with_stubs?: boolean, answer?: function): table
mock = {}

---Each matcher stands for a kind of value, in `called_with`, `returned_with` and `on_call_with`.
---@class neondrop.Matchers
---@field _ table Any value.
---@field is_nil fun(): table
---@field is_boolean fun(): table
---@field is_number fun(): table
---@field is_string fun(): table
---@field is_table fun(): table
---@field is_function fun(): table
---@field is_true fun(): table
---@field is_false fun(): table
---@field is_truthy fun(): table
---@field is_falsy fun(): table
---@field is_equal fun(value: any): table
---@field is_same fun(value: any): table
---@field is_ref fun(value: table): table That very table, whatever it held at the time.
---@field is_near fun(number: number, tolerance: number): table
---@field is_unique fun(deep?: boolean): table
---@field matches fun(pattern: string, start?: integer, plain?: boolean): table
---@field all_of fun(...: table): table
---@field any_of fun(...: table): table
---@field none_of fun(...: table): table
---@field is neondrop.Matchers
---@field is_not neondrop.Matchers
match = {}

---@class (exact) neondrop.SpecOptions
---@field seed? integer 0 if absent.
---@field layout? string[] Starting cells, in place of the mod's.
---@field player? integer Who moves first.
---@field deal? string[] The first pieces dealt. One with slots can have their marks, as in `"pair:rg"`.
---@field options? table<string, neondrop.Choice> Values for the mod's own options, by name.

---A round that a spec plays.
---@class neondrop.SpecGame: neondrop.Reader
---@field board string[] A string a row from the top, as in `layout`.
---@field owners string[] As `board`, but a cell of a kind is written as its owner too.
---@field winners integer[] The winner and their partners, or nobody.
---@field descent? number Milliseconds a row, for steered pieces.
---@field said? string The last message, in English.
---@field lit neondrop.Line[] The lines lit when the round ended.
local SpecGame = {}

---Plays moves such as `"4455"` or `"4 pop:4 5r2"`. An illegal one is an error, and those before it stand.
---@param moves string|integer|(string|integer)[]
---@return neondrop.SpecGame self
function SpecGame:play(moves) end

---The legal moves, as they are written.
---@return string[]
function SpecGame:legal() end

---@alias neondrop.Key "left"|"right"|"up"|"down"|"space"|"x"|"z"|"a"|"c"|"tab"|"shift+tab"|"u"|"r"|"p"|string|integer

---The match that the window runs, on a clock that the spec advances.
---@class neondrop.SpecMatch
---@field state "ready"|"playing"|"dropping"|"over"
---@field column integer Of the selector's leftmost cell.
---@field row? integer The row aimed at, or that of a steered piece's top cell.
---@field rotation integer
---@field selected string The piece or action in hand.
---@field falling? { y: number, vy: number } The piece in the air, in logical pixels from the board's top edge.
---@field tally integer[] Rounds won, by player.
---@field paused boolean
---@field refused? string Why a move was refused in this turn.
---@field game neondrop.SpecGame The round. A move reaches it once it has been shown.
local SpecMatch = {}

---Presses keys one after another, with no time between them. A digit plays in that column.
---@param key neondrop.Key
---@param ... neondrop.Key
---@return neondrop.SpecMatch self
function SpecMatch:press(key, ...) end

---Lets time pass, in frames of a sixtieth of a second.
---@param ms number
---@return neondrop.SpecMatch self
function SpecMatch:wait(ms) end

---Lets a single frame of this length pass.
---@param ms number
---@return neondrop.SpecMatch self
function SpecMatch:frame(ms) end

---Moves the mouse over a column, or over one of its cells.
---@param column integer
---@param row? integer
---@return neondrop.SpecMatch self
function SpecMatch:point(column, row) end

---Clicks on a column, or on one of its cells.
---@param column integer
---@param row? integer
---@return neondrop.SpecMatch self
function SpecMatch:click(column, row) end

---@class neondrop.Library
neondrop = {}

---Starts a round.
---@param mod string|neondrop.Mod A path from the spec, the name of a mod beside it or bundled, or a mod's table.
---@param options? neondrop.SpecOptions
---@return neondrop.SpecGame
function neondrop.game(mod, options) end

---Opens a match, in `ready`.
---@param mod string|neondrop.Mod A path from the spec, the name of a mod beside it or bundled, or a mod's table.
---@param options? neondrop.SpecOptions
---@return neondrop.SpecMatch
function neondrop.match(mod, options) end
