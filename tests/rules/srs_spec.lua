local steering = require("helpers.steering")

-- The Super Rotation System as it is published. The states are 0, R, 2 and L. In a kick, +y is up.
local STATES = { ["0"] = 1, R = 2, ["2"] = 3, L = 4 }
local NAMES = { "I", "O", "T", "S", "Z", "J", "L" }
local SHAPES = {
  I = { "..../####/..../....", "..#./..#./..#./..#.", "..../..../####/....", ".#../.#../.#../.#.." },
  O = { "##/##", "##/##", "##/##", "##/##" },
  T = { ".#./###/...", ".#./.##/.#.", ".../###/.#.", ".#./##./.#." },
  S = { ".##/##./...", ".#./.##/..#", ".../.##/##.", "#../##./.#." },
  Z = { "##./.##/...", "..#/.##/.#.", ".../##./.##", ".#./##./#.." },
  J = { "#../###/...", ".##/.#./.#.", ".../###/..#", ".#./.#./##." },
  L = { "..#/###/...", ".#./.#./.##", ".../###/#..", "##./.#./.#." },
}
local COMMON_KICKS = {
  ["0R"] = "0,0 -1,0 -1,1 0,-2 -1,-2",
  ["R0"] = "0,0 1,0 1,-1 0,2 1,2",
  ["R2"] = "0,0 1,0 1,-1 0,2 1,2",
  ["2R"] = "0,0 -1,0 -1,1 0,-2 -1,-2",
  ["2L"] = "0,0 1,0 1,1 0,-2 1,-2",
  ["L2"] = "0,0 -1,0 -1,-1 0,2 -1,2",
  ["L0"] = "0,0 -1,0 -1,-1 0,2 -1,2",
  ["0L"] = "0,0 1,0 1,1 0,-2 1,-2",
}
local I_KICKS = {
  ["0R"] = "0,0 -2,0 1,0 -2,-1 1,2",
  ["R0"] = "0,0 2,0 -1,0 2,1 -1,-2",
  ["R2"] = "0,0 -1,0 2,0 -1,2 2,-1",
  ["2R"] = "0,0 1,0 -2,0 1,-2 -2,1",
  ["2L"] = "0,0 2,0 -1,0 2,1 -1,-2",
  ["L2"] = "0,0 -2,0 1,0 -2,-1 1,2",
  ["L0"] = "0,0 1,0 -2,0 1,-2 -2,1",
  ["0L"] = "0,0 -1,0 2,0 -1,2 2,-1",
}

---The published kicks of a piece, in the form of the key `kicks`. A half turn does not kick, and nor does O.
local function published_kicks(name)
  local kicks = { ["1>3"] = { { 0, 0 } }, ["2>4"] = { { 0, 0 } }, ["3>1"] = { { 0, 0 } }, ["4>2"] = { { 0, 0 } } }
  for turn, offsets in pairs(name == "I" and I_KICKS or COMMON_KICKS) do
    local shifts = {}
    for x, y in (name == "O" and "0,0" or offsets):gmatch("(%S+),(%S+)") do
      shifts[#shifts + 1] = { -tonumber(y), tonumber(x) }
    end
    kicks[STATES[turn:sub(1, 1)] .. ">" .. STATES[turn:sub(2, 2)]] = shifts
  end
  return kicks
end

---The cells of a rotation, in reading order, when its box has this top left corner.
local function cells_of(name, rotation, top, left)
  local cells, row = {}, top
  for line in SHAPES[name][rotation]:gmatch("[^/]+") do
    for column in line:gmatch("()#") do
      cells[#cells + 1] = { row, left + column - 1 }
    end
    row = row + 1
  end
  return cells
end

local function fits(board, cells)
  for _, cell in ipairs(cells) do
    if cell[2] < 1 or (board[cell[1]] or ""):sub(cell[2], cell[2]) ~= "." then
      return false
    end
  end
  return true
end

local function leftmost(cells)
  return math.min(cells[1][2], cells[2][2], cells[3][2], cells[4][2])
end

---The corner of the box in which a piece appears, so that its lowest cell is in the given row.
local function spawn(name, rotation, lowest_row)
  return lowest_row - cells_of(name, rotation, 0, 0)[4][1], name == "O" and 5 or 4
end

local function describe_move(cells, kick)
  local written = {}
  for index, cell in ipairs(cells) do
    written[index] = cell[1] .. "," .. cell[2]
  end
  return table.concat(written, " ") .. (kick and " k" .. kick or "")
end

describe("srs", function()
  it("lists the seven pieces, of which only T spins", function()
    assert.equal(7, #require("srs"))
    for index, piece in ipairs(require("srs")) do
      assert.same({ NAMES[index], NAMES[index] == "T" }, { piece.name, piece.spin == true })
    end
  end)

  for index, name in ipairs(NAMES) do
    it(name .. " has the published shapes and kicks", function()
      local piece = require("srs")[index]
      local shapes = {}
      for rotation, rows in ipairs(piece.rotations) do
        shapes[rotation] = table.concat(rows, "/")
      end
      assert.same(SHAPES[name], shapes)
      assert.same(published_kicks(name), piece.kicks)
    end)

    it(name .. " appears in the published columns, just above the frame", function()
      local match = steering.started("marathon", { deal = { name } })
      assert.same({ name == "I" and 4 or 3, name == "O" and 5 or 4, 1 }, steering.pose(match))
    end)
  end
end)

describe("a turn in solid rock", function()
  local function carved(cells, more_cells)
    local board = steering.repeated("##########", 12)
    for _, list in ipairs({ cells, more_cells }) do
      for _, cell in ipairs(list) do
        local row = board[cell[1]]
        board[cell[1]] = row:sub(1, cell[2] - 1) .. "." .. row:sub(cell[2] + 1)
      end
    end
    return board
  end

  -- The piece appears in the rotation that it turns from, with room carved out for one kick at a time.
  local function try_each_kick(index, turn, shifts)
    local name, piece = NAMES[index], require("srs")[index]
    local from, to = tonumber(turn:sub(1, 1)), tonumber(turn:sub(3, 3))
    local rotations = { piece.rotations[from], piece.rotations[to] }
    local pieces = { { name = name, rotations = rotations, kicks = { ["1>2"] = piece.kicks[turn] } } }
    local mod = { columns = 10, rows = 12, hidden_rows = 7, win_length = false, descent = 1000, pieces = pieces }
    local top, left = spawn(name, from, 7)
    for _, wanted in ipairs(shifts) do
      local board = carved(cells_of(name, from, top, left), cells_of(name, to, top + wanted[1], left + wanted[2]))
      local expected
      for _, shift in ipairs(shifts) do
        local cells = cells_of(name, to, top + shift[1], left + shift[2])
        expected = expected or fits(board, cells) and { cells[1][1], leftmost(cells), 2 }
      end
      assert.same(expected, steering.pose(steering.started(mod, { layout = board }):press("x")), turn)
    end
  end

  for _, index in ipairs({ 1, 3 }) do
    it("takes the first published kick of " .. NAMES[index] .. " that has room", function()
      for turn, shifts in pairs(published_kicks(NAMES[index])) do
        try_each_kick(index, turn, shifts)
      end
    end)
  end
end)

describe("the legal moves on a ragged board", function()
  local function ragged_board()
    local board = steering.repeated("..........", 24)
    for row = 15, 24 do
      board[row] = board[row]:gsub(".", function()
        return math.random() < 0.27 and "#" or "."
      end)
    end
    return board
  end

  ---Tries every key from every place, and gives the set of the moves that it comes upon.
  local function search(name, board)
    local kicks, seen, moves = published_kicks(name), {}, {}
    local function visit(rotation, top, left, kick)
      local cells = cells_of(name, rotation, top, left)
      if not fits(board, cells) then
        return false
      end
      if not fits(board, cells_of(name, rotation, top + 1, left)) then
        moves[describe_move(cells, name == "T" and kick)] = true
      end
      local place = rotation .. " " .. top .. " " .. left
      if not seen[place] then
        seen[place] = true
        visit(rotation, top + 1, left)
        visit(rotation, top, left - 1)
        visit(rotation, top, left + 1)
        for to = 1, 4 do
          for number, shift in ipairs(kicks[rotation .. ">" .. to] or {}) do
            if visit(to, top + shift[1], left + shift[2], number) then
              break
            end
          end
        end
      end
      return true
    end
    visit(1, spawn(name, 1, 4))
    return moves
  end

  ---A move with no row is a straight drop.
  local function read_move(name, board, move)
    local rotation = tonumber(move:match("r(%d)") or 1)
    local shape = cells_of(name, rotation, 0, 0)
    local left = tonumber(move:match("^%d+")) - leftmost(shape)
    local top = tonumber(move:match("@(%d+)") or 1) - shape[1][1]
    while not move:find("@") and fits(board, cells_of(name, rotation, top + 1, left)) do
      top = top + 1
    end
    return describe_move(cells_of(name, rotation, top, left), move:match("k(%d+)"))
  end

  for _, name in ipairs(NAMES) do
    it("are the places and spins of " .. name .. " that a search over the keys finds", function()
      for _ = 1, name == "T" and 5 or 1 do
        local board, listed = ragged_board(), {}
        for _, move in ipairs(neondrop.game("marathon", { layout = board, deal = { name } }):legal()) do
          if move ~= "hold" then
            local described = read_move(name, board, move)
            assert.is_nil(listed[described], move .. " is listed twice")
            listed[described] = true
          end
        end
        assert.same(search(name, board), listed, table.concat(board, "/"))
      end
    end)
  end
end)
