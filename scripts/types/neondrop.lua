---@meta
-- What a Neondrop mod can say, for editors that run lua-language-server.
-- Put `---@type neondrop.Mod` above a mod's `return` to get completion and checks.

---Text that players see: one string, or one for each language.
---@alias neondrop.Text string|{ en: string?, fr: string?, [string]: string }

---`"#rrggbb"` or `"#rgb"`.
---@alias neondrop.Color string

---A built-in skin's name, or layers in a 100×100 box.
---@alias neondrop.Skin "glouton"|"fantome"|"robot"|"chat"|"etoile"|"meduse"|neondrop.Layer[]

---The value of one option.
---@alias neondrop.Choice integer|string|boolean

---The table that a mod returns. Whatever it leaves out comes from `classic`.
---@class (exact) neondrop.Mod
---@field api? integer The version of the contract that the mod needs: 1 or 2.
---@field name? neondrop.Text The file's name if absent.
---@field description? neondrop.Text The rules, shown before a round.
---@field author? string Shown in the mod picker.
---@field version? string Shown in the mod picker.
---@field license? string Shown in the mod picker.
---@field columns? integer 1 to 64.
---@field rows? integer 1 to 64.
---@field hidden_rows? integer How many of the `rows` are shown above the frame.
---@field win_length? integer|false The smallest line or group: 2 or more, or `false` when none counts.
---@field connect? neondrop.Connect Which cells make a line.
---@field wrap? boolean Joins the left and right edges for lines.
---@field players? integer|neondrop.Player[] 1 to 6.
---@field teams? integer[][] Such as `{ { 1, 3 }, { 2, 4 } }`. Every player is in one.
---@field layout? string[] Starting cells, bottom row last: `.` empty, `1` to `6` a player, `#` neutral, or a mark.
---@field kinds? neondrop.Kind[] What a cell can be, apart from a plain cell of a piece.
---@field pieces? neondrop.Piece[] What falls. The first is the default.
---@field deal? "choose"|"random"|"bag" Whether the player picks a piece, or chance does.
---@field preview? integer How many pieces are dealt ahead and shown, 0 to 6.
---@field hold? boolean Adds the move `hold`. It needs pieces dealt by chance, and a `preview`.
---@field actions? neondrop.Action[] What else a player may do with a turn.
---@field descent? number Milliseconds a row, for pieces steered in real time.
---@field lock? neondrop.Lock When a steered piece that rests is played.
---@field gravity? number In px/ms², where a cell is 80 px.
---@field repetition? integer The round is a draw when a position starts a turn this many times.
---@field theme? neondrop.Theme
---@field hud? neondrop.Hud What the window shows beside the board.
---@field options? neondrop.Option[] What a player chooses before a match.
---@field configure? fun(options: table<string, any>): neondrop.Mod Gives the keys that depend on the options.
---@field on_start? fun(game: neondrop.Game) Once, before the first turn.
---@field on_move? fun(game: neondrop.Game, move: neondrop.Move) After the move, before lines are checked.
---@field on_lines? fun(game: neondrop.Game, lines: neondrop.Line[]) With it, a line does not end the round.
---@field on_turn_end? fun(game: neondrop.Game, move: neondrop.Move) After lines, before the turn passes.
---@field on_stuck? fun(game: neondrop.Game) When the player to move has no legal move.

---What it leaves out comes from the built-in player with the same number.
---@class (exact) neondrop.Player
---@field name? neondrop.Text
---@field color? neondrop.Color
---@field skin? neondrop.Skin

---@class (exact) neondrop.Theme
---@field ground? neondrop.Color The background.
---@field frame? neondrop.Color The tube around the board.
---@field grid? neondrop.Color The empty cells.
---@field line? neondrop.Color A lit line.
---@field text? neondrop.Color

---@class (exact) neondrop.Kind
---@field name string No piece, action or other kind may have it.
---@field mark? string The letter that writes it in a layout, a rotation or a board.
---@field label? neondrop.Text
---@field color? neondrop.Color
---@field skin? neondrop.Skin
---@field text? string Printed on the cell: four characters at most.
---@field fixed? boolean It stays in place during `collapse`, and holds up the cells above it.
---@field matches? boolean|string `true` is wild, `false` never connects, and a kind's name connects as that kind.

---@class (exact) neondrop.Connect
---@field by? "owner"|"team"|"kind" What connected cells have in common.
---@field shape? "line"|"group" A straight run, or a patch of any shape.
---@field steps? integer[][] Each `{ rows, columns }` leads from a cell to a neighbour, and back.

---@class (exact) neondrop.Lock
---@field delay? number The milliseconds that a piece rests, 500 if absent.
---@field resets? integer How often shifting or rotating restarts the delay at each new lowest row, 15 if absent.

---@class (exact) neondrop.Option
---@field name string Its name in `game.options` and in `--set`.
---@field label? neondrop.Text
---@field choices neondrop.Choice[] 1 to 64.
---@field default? neondrop.Choice The first choice if absent.
---@field labels? neondrop.Text[] What the menu shows for each choice.

---@class (exact) neondrop.Hud
---@field goal? neondrop.Text In place of "4 in a row".
---@field score? boolean Shows the points even while nobody has any.
---@field counters? neondrop.Counter[] Six at most.
---@field timer? boolean Shows a clock. A solo game's record is then its quickest win.

---@class (exact) neondrop.Counter
---@field var string The variable to show.
---@field label? neondrop.Text

---A layer has one of `path`, `pixels` and `frames`.
---@class (exact) neondrop.Layer
---@field path? string An SVG path, painted as a neon tube.
---@field pixels? string[] Rows such as `".#."`.
---@field frames? (string|string[])[] Paths or pixel rows, shown in turn.
---@field period? number Milliseconds for all the frames, 600 if absent.
---@field fill? boolean Solid, not a tube.
---@field color? neondrop.Color The owner's colour if absent.
---@field width? number The tube's width, 6 if absent.
---@field follow? number How far the layer shifts toward where the play is, as eyes do.

---@class (exact) neondrop.Piece
---@field name string Letters, digits and `_`, starting with a letter.
---@field label? neondrop.Text
---@field description? neondrop.Text
---@field rotations? (integer[]|string[])[] 1 to 4, each 16 numbers or rows such as `".#."`. One cell if absent.
---@field kinds? string[] The kinds that chance picks from, for each of the slots `1` to `8` in its rotations.
---@field kicks? table<string, integer[][]> The `{ rows, columns }` shifts to try for a change such as `"1>2"`.
---@field spin? boolean Its moves say whether they ended with a rotation. It needs `kicks`.
---@field aim? "column"|"cell" With `"cell"`, it stays where it is put.
---@field color? neondrop.Color
---@field skin? neondrop.Skin
---@field stock? integer How many each player has for the round.
---@field allow? fun(game: neondrop.Reader, move: neondrop.Move): any Whether the move is legal. It only reads.
---@field play? fun(game: neondrop.Game, move: neondrop.Move) In place of the drop.

---@class (exact) neondrop.Action
---@field name string Letters, digits and `_`, starting with a letter.
---@field label? neondrop.Text
---@field description? neondrop.Text
---@field aim? "column"|"cell"|"row"|"none"
---@field skin? neondrop.Skin
---@field stock? integer How many each player has for the round.
---@field allow? fun(game: neondrop.Reader, move: neondrop.Move): any Whether the move is legal. It only reads.
---@field play? fun(game: neondrop.Game, move: neondrop.Move)

---A move as a hook gets it.
---@class neondrop.Move: neondrop.Drop
---@field name string The piece or action.
---@field player integer
---@field column integer Of the leftmost cell. It is nil for an action that aims at a row or at nothing.
---@field rotation integer The first of the rotations that have these same cells.
---@field row? integer Of the top cell, for a steered piece or a move that aims at a cell or a row.
---@field kick? integer If a piece with `spin` was rotated into place, the number of the kick that it took.
---@field cells? neondrop.Cell[] Where the piece landed, once it has: the top row first, each from the left.

---A move as a mod builds it: `{ column = 3 }` is the mover's default piece.
---@class neondrop.Drop
---@field column integer
---@field name? string A piece with slots is written with their marks, as in `"pair:rg"`.
---@field player? integer Whose cells they will be, or 0 for neutral.
---@field rotation? integer
---@field row? integer Required for a piece that aims at a cell.
---@field cells? neondrop.Cell[] Set by `game:drop`.

---@class neondrop.Cell
---@field row integer Row 1 is the top row.
---@field column integer

---@class neondrop.Line
---@field player integer
---@field kind? string Set when cells connect by kind.
---@field cells neondrop.Cell[] From one end to the other, or in reading order for a group.

---A game that can only be read, as `allow` gets it.
---@class neondrop.Reader
---@field columns integer
---@field rows integer
---@field players integer How many there are.
---@field player integer Who is moving.
---@field turn integer The number of the move being made, from 1.
---@field over boolean
---@field winner? integer
---@field opener integer Who had the round's first turn.
---@field piece? string The piece dealt for this turn, with the marks of its slots, as in `"pair:rg"`.
---@field upcoming string[] The pieces dealt ahead, the next one first.
---@field held? string The piece that the mover has put aside, written as `piece` is.
---@field options table<string, any> Each option's value, by name.
---@field teams? integer[][] Nil if the mod has none.
---@field hidden_rows integer
local Reader = {}

---@param row integer
---@param column integer
---@return integer? owner 0 for neutral; nil when empty or off the board.
---@return string? name Of its kind if it has one, and otherwise of its piece.
function Reader:get(row, column) end

---Whether the piece has room to drop there.
---@param move neondrop.Drop
---@return boolean
function Reader:fits(move) end

---The lines through a cell.
---@param row integer
---@param column integer
---@return neondrop.Line[]
function Reader:lines_at(row, column) end

---The lines that a plain drop would make. None if it does not fit.
---@param move neondrop.Drop
---@return neondrop.Line[]
function Reader:lines_if(move) end

---All the lines on the board.
---@return neondrop.Line[]
function Reader:lines() end

---@param name string
---@return any value An integer, a boolean or a string; nil when unset.
function Reader:var(name) end

---@param player integer
---@return integer
function Reader:score(player) end

---How many of a piece or action the player has left; nil if it has no `stock`.
---@param player integer
---@param name string
---@return integer?
function Reader:stock(player, name) end

---The game as hooks get it.
---@class neondrop.Game: neondrop.Reader
local Game = {}

---@param row integer
---@param column integer
---@param owner integer A player, or 0 for neutral.
---@param name? string A kind or a piece. The first piece if absent.
function Game:set(row, column, owner, name) end

---@param row integer
---@param column integer
function Game:remove(row, column) end

---Drops the piece and sets `move.cells`. It is an error if there is no room.
---@param move neondrop.Drop
function Game:drop(move) end

---Cells fall into the holes under them.
---@param column? integer Every column if absent.
function Game:collapse(column) end

---The row goes, and all above it moves down one.
---@param row integer
function Game:remove_row(row) end

---Moves many cells together. `where` gives each filled cell's new place, or nothing if it stays.
---A cell that goes off the board is removed. `where` can only read the game.
---@param where fun(row: integer, column: integer): integer?, integer?
function Game:slide(where) end

---Keeps a value for the round. Undo, saves and the computer all see it.
---@param name string
---@param value integer|boolean|string|nil
function Game:set_var(name, value) end

---@param player integer
---@param points integer
function Game:add_score(player, points) end

---From 1 to `n` by chance, from the round's seed.
---@param n integer
---@return integer
function Game:random(n) end

---Picks who moves next, for extra and skipped turns.
---@param player integer
function Game:set_next(player) end

---Sets the speed of steered pieces.
---@param ms number Milliseconds a row.
function Game:set_descent(ms) end

---Ends the round. The first call stands.
---@param winner? integer None is a draw, or the end of a solo game.
---@param lines? neondrop.Line[] To light; by default the ones being reported.
function Game:finish(winner, lines) end

---Shows a short message.
---@param text neondrop.Text
function Game:say(text) end
