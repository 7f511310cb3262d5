return { columns = 12, rows = 4, win_length = 3, players = 6 }
