-- A 4×4×4 cube: four slices side by side, with a neutral column between them. The next slice is five columns away.

local steps = { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } }
for rows = -1, 1 do
  for columns = -1, 1 do
    table.insert(steps, { rows, 5 + columns })
  end
end

local ROW = "....#....#....#...."

return {
  columns = 19,
  rows = 4,
  layout = { ROW, ROW, ROW, ROW },
  pieces = { { name = "stone", aim = "cell" } },
  connect = { steps = steps },
}
