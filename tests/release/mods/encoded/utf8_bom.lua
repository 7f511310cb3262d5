-- The score is a sum over the bytes of a text that is not ASCII.
return {
  on_start = function(game)
    for at, byte in ipairs({ ("é€\n" .. [[
a
b]]):byte(1, -1) }) do
      game:add_score(1, at * byte)
    end
  end,
}
