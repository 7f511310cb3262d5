return { calls = 0 }
