---@meta
-- What a spec can use, for editors that run lua-language-server. `neondrop test` runs specs.

---Groups tests. Blocks can be nested.
---@param name string
---@param body fun()
function describe(name, body) end

---A test. It passes unless it raises an error.
---@param name string
---@param body? fun() Without one, the test is pending.
function it(name, body) end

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
---@alias neondrop.CheckError fun(body: fun(), text?: any)

---Each assertion takes the expected value first. `is_not` turns the next one round.
---@class neondrop.Assert
---@field equal neondrop.CheckTwo Compares with `==`.
---@field equals neondrop.CheckTwo
---@field same neondrop.CheckTwo Compares what tables hold, all the way down.
---@field near fun(expected: number, actual: number, tolerance: number, note?: any)
---@field matches fun(pattern: string, text: string?, note?: any)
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

---@class (exact) neondrop.SpecOptions
---@field seed? integer 0 if absent.
---@field layout? string[] Starting cells, in place of the mod's.
---@field player? integer Who moves first.
---@field deal? string[] The names of the first pieces dealt.

---A round that a spec plays.
---@class neondrop.SpecGame: neondrop.Reader
---@field board string[] A string a row from the top, as in `layout`.
---@field piece? string The piece dealt for this turn.
---@field upcoming string[] The pieces dealt ahead, the next one first.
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

---How many of a piece or action the player has left; nil if it has no `stock`.
---@param player integer
---@param name string
---@return integer?
function SpecGame:stock(player, name) end

---@alias neondrop.Key "left"|"right"|"up"|"down"|"space"|"tab"|"shift+tab"|"u"|"r"|"p"|string|integer

---The match that the window runs, on a clock that the spec turns.
---@class neondrop.SpecMatch
---@field state "ready"|"playing"|"dropping"|"over"
---@field column integer Of the selector's leftmost cell.
---@field row? integer Of a steered piece's top cell.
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

---Moves the mouse over a column.
---@param column integer
---@return neondrop.SpecMatch self
function SpecMatch:point(column) end

---Clicks on a column.
---@param column integer
---@return neondrop.SpecMatch self
function SpecMatch:click(column) end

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
