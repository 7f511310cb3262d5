-- A helper that has both a key of version 1 and a key of version 2.
return { name = "palette", kinds = {} }
