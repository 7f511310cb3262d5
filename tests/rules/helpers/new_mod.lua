-- A mod that has keys of version 2, and says so.
return {
  api = 2,
  options = { { name = "width", choices = { 5, 9 } } },
  configure = function(options)
    return { columns = options.width }
  end,
}
