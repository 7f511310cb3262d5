return { columns = 64, rows = 64, win_length = 2, players = 5, wrap = true }
