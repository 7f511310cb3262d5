---@meta
-- What a Neondrop mod can say, for editors that run lua-language-server.
-- Put `---@type neondrop.Mod` above a mod's `return` to get completion and checks.

---Text that players see: one string, or one for each language.
---@alias neondrop.Text string|{ en: string?, fr: string?, [string]: string }

---`"#rrggbb"` or `"#rgb"`.
---@alias neondrop.Color string

---A stock skin's name, or layers in a 100×100 box.
---@alias neondrop.Skin "glouton"|"fantome"|"robot"|"chat"|"etoile"|"meduse"|neondrop.Layer[]

---The table that a mod returns. Whatever it leaves out comes from `classic`.
---@class (exact) neondrop.Mod
---@field api? integer The contract's version: 1.
---@field name? neondrop.Text The file's name if absent.
---@field description? neondrop.Text The rules, shown before a round.
---@field columns? integer 1 to 64.
---@field rows? integer 1 to 64.
---@field win_length? integer|false 2 or more, or `false` when lines do not count.
---@field wrap? boolean Joins the left and right edges for lines.
---@field players? integer|neondrop.Player[] 1 to 6.
---@field layout? string[] Starting cells, the bottom row last: `.` empty, `1` to `6` a player, `#` neutral.
---@field pieces? neondrop.Piece[] What falls. The first is the default.
---@field deal? "choose"|"random"|"bag" Whether the player picks a piece, or chance does.
---@field preview? integer How many pieces are dealt ahead and shown, 0 to 5.
---@field actions? neondrop.Action[] What else a player may do with a turn.
---@field descent? number Milliseconds a row, for pieces steered in real time.
---@field gravity? number In px/ms², where a cell is 80 px.
---@field repetition? integer The round is a draw when a position starts a turn this many times.
---@field theme? neondrop.Theme
---@field on_start? fun(game: neondrop.Game) Once, before the first turn.
---@field on_move? fun(game: neondrop.Game, move: neondrop.Move) After the move, before lines are checked.
---@field on_lines? fun(game: neondrop.Game, lines: neondrop.Line[]) In place of the win that lines would be.
---@field on_turn_end? fun(game: neondrop.Game, move: neondrop.Move) After lines, before the turn passes.
---@field on_stuck? fun(game: neondrop.Game) When the player to move has no legal move.

---What it leaves out comes from the stock cast.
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

---A layer has one of `path`, `pixels` and `frames`.
---@class (exact) neondrop.Layer
---@field path? string An SVG path, painted as a neon tube.
---@field pixels? string[] Rows such as `".#."`.
---@field frames? (string|string[])[] Paths or pixel rows, shown in turn.
---@field period? number Milliseconds for all the frames, 600 if absent.
---@field fill? boolean Solid, not a tube.
---@field color? neondrop.Color The owner's colour if absent.
---@field width? number The tube's width, 6 if absent.
---@field follow? number How far the layer shifts toward the action, as eyes do.

---@class (exact) neondrop.Piece
---@field name string Letters, digits and `_`, starting with a letter.
---@field label? neondrop.Text
---@field description? neondrop.Text
---@field rotations? (integer[]|string[])[] 1 to 4, each 16 numbers or rows such as `".#."`. One cell if absent.
---@field color? neondrop.Color
---@field skin? neondrop.Skin
---@field stock? integer How many each player has for the round.
---@field allow? fun(game: neondrop.Reader, move: neondrop.Move): any Whether the move is legal. It only reads.
---@field play? fun(game: neondrop.Game, move: neondrop.Move) In place of the drop.

---@class (exact) neondrop.Action
---@field name string Letters, digits and `_`, starting with a letter.
---@field label? neondrop.Text
---@field description? neondrop.Text
---@field aim? "column"|"none"
---@field skin? neondrop.Skin
---@field stock? integer How many each player has for the round.
---@field allow? fun(game: neondrop.Reader, move: neondrop.Move): any Whether the move is legal. It only reads.
---@field play? fun(game: neondrop.Game, move: neondrop.Move)

---A move as a hook gets it.
---@class neondrop.Move: neondrop.Drop
---@field name string The piece or action.
---@field player integer
---@field column integer Of the leftmost cell. It is nil for an action with no aim.
---@field rotation integer The first of the rotations that have these same cells.
---@field row? integer Of the top cell, for a steered piece.
---@field cells? neondrop.Cell[] Where the piece landed, once it has: the top row first, each from the left.

---A move as a mod builds it: `{ column = 3 }` is the mover's default piece.
---@class neondrop.Drop
---@field column integer
---@field name? string
---@field player? integer Whose cells they will be, or 0 for neutral.
---@field rotation? integer
---@field row? integer
---@field cells? neondrop.Cell[] Set by `game:drop`.

---@class neondrop.Cell
---@field row integer Row 1 is the top row.
---@field column integer

---@class neondrop.Line
---@field player integer
---@field cells neondrop.Cell[] From one end to the other.

---A game that can only be read, as `allow` gets it.
---@class neondrop.Reader
---@field columns integer
---@field rows integer
---@field players integer How many there are.
---@field player integer Who is moving.
---@field turn integer The number of the move being made, from 1.
---@field over boolean
---@field winner? integer
local Reader = {}

---@param row integer
---@param column integer
---@return integer? owner 0 for neutral; nil when empty or off the board.
---@return string? piece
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

---The game as hooks get it.
---@class neondrop.Game: neondrop.Reader
local Game = {}

---@param row integer
---@param column integer
---@param owner integer A player, or 0 for neutral.
---@param piece? string The first piece if absent.
function Game:set(row, column, owner, piece) end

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
