-- A mod that has only keys of version 1.
return { columns = 5 }
