#!/usr/bin/env neondrop
-- A mod named by its folder.
return { columns = 5, rows = 4, win_length = 3 }
