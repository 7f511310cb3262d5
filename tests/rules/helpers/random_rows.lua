-- A faulty mod, whose rules would differ from one load to the next.
return {
  configure = function()
    return { rows = math.random(4, 6) }
  end,
}
