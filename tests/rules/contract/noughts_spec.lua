describe("noughts and crosses", function()
  it("has the published 5,478 positions, of which X wins 626, O wins 316 and 16 are drawn", function()
    local seen, total, endings = {}, 0, { 0, 0, drawn = 0 }
    local function visit(moves)
      local game = neondrop.game("noughts"):play(moves)
      local board = table.concat(game.board)
      if seen[board] then
        return
      end
      seen[board] = true
      total = total + 1
      if game.over then
        local ending = game.winner or "drawn"
        endings[ending] = endings[ending] + 1
      end
      for _, move in ipairs(game:legal()) do
        visit(moves .. " " .. move)
      end
    end
    visit("")
    assert.equal(5478, total)
    assert.same({ 626, 316, drawn = 16 }, endings)
  end)
end)
