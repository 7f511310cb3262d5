return { columns = 1, rows = 1, win_length = false }
