-- A line as long as the board is wide, in which no cell counts twice.
return { columns = 3, rows = 6, win_length = 4, wrap = true }
