-- Equal numbers that touch merge into their double, in the group's last cell. Making 2048 wins.

local kinds, values = {}, {}
for power = 1, 11 do
  local value = 1 << power
  kinds[power] = { name = "n" .. value, mark = ("abcdefghijk"):sub(power, power), text = tostring(value) }
  values["n" .. value] = value
end

return {
  columns = 5,
  rows = 6,
  players = 1,
  kinds = kinds,
  pieces = { { name = "tile", kinds = { "n2", "n4", "n8" } } },
  deal = "random",
  preview = 1,
  connect = { by = "kind", shape = "group" },
  win_length = 2,
  on_lines = function(game, groups)
    for _, group in ipairs(groups) do
      local double = 2 * values[group.kind]
      for _, cell in ipairs(group.cells) do
        game:remove(cell.row, cell.column)
      end
      local last = group.cells[#group.cells]
      game:set(last.row, last.column, game.player, "n" .. double)
      game:add_score(game.player, double)
      if double == 2048 then
        game:finish(game.player)
      end
    end
    game:collapse()
  end,
}
