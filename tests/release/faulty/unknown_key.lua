return { colums = 7 }
