-- Lines end nothing. Once the board is full, every window of four cells scores for its owner.

---@type neondrop.Mod
return {
  on_lines = function() end,
  on_stuck = function(game)
    local lines = game:lines()
    for _, line in ipairs(lines) do
      game:add_score(line.player, #line.cells - 3)
    end
    local lead = game:score(1) - game:score(2)
    game:finish(lead > 0 and 1 or lead < 0 and 2 or nil, lines)
  end,
}
