return { columns = 4, rows = 4, win_length = 4, players = 1 }
