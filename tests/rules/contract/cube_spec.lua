---A set of cells as text that does not depend on their order.
local function written(cells)
  local moves = {}
  for index, cell in ipairs(cells) do
    moves[index] = cell.column .. "@" .. cell.row
  end
  table.sort(moves)
  return table.concat(moves, " ")
end

---The lines of a real cube. Along one, each coordinate rises, falls or stays, and they do not all stay.
local function cube_lines()
  local courses = { { 1, 2, 3, 4 }, { 4, 3, 2, 1 }, { 1, 1, 1, 1 }, { 2, 2, 2, 2 }, { 3, 3, 3, 3 }, { 4, 4, 4, 4 } }
  local lines = {}
  for _, slices in ipairs(courses) do
    for _, rows in ipairs(courses) do
      for _, columns in ipairs(courses) do
        local cells = {}
        for index = 1, 4 do
          cells[index] = { row = rows[index], column = 5 * (slices[index] - 1) + columns[index] }
        end
        if written({ cells[1] }) ~= written({ cells[2] }) then
          lines[written(cells)] = true
        end
      end
    end
  end
  return lines
end

describe("the cube", function()
  it("has 64 cells", function()
    assert.equal(64, #neondrop.game("cube"):legal())
  end)

  it("has exactly the 76 lines of a real cube", function()
    local row = "1111#1111#1111#1111"
    local lines = neondrop.game("cube", { layout = { row, row, row, row } }):lines()
    assert.equal(76, #lines)
    local found = {}
    for _, line in ipairs(lines) do
      found[written(line.cells)] = true
    end
    assert.same(cube_lines(), found)
  end)

  it("is won by each of them, on its fourth stone", function()
    local count = 0
    for line in pairs(cube_lines()) do
      local alone = require("cube")
      alone.players = 1
      assert.equal(1, neondrop.game(alone):play(line).winner, line)
      count = count + 1
    end
    assert.equal(76, count)
  end)

  it("does not join one slice's edge to the next", function()
    assert.is_false(neondrop.game("cube"):play("3@1 1@4 4@1 2@4 6@1 3@4 7@1").over)
  end)
end)
