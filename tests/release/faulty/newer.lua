return { api = 1000000 }
