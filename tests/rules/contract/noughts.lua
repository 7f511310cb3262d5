-- Noughts and crosses, or tic-tac-toe.

return { columns = 3, rows = 3, win_length = 3, pieces = { { name = "mark", aim = "cell" } } }
