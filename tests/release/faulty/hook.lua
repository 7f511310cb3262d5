return {
  on_move = function()
    error("on purpose")
  end,
}
