std = "lua54"
max_line_length = 120
exclude_files = { "target" }

-- Definitions have parameters and no bodies.
files["scripts/types"] = { unused = false, allow_defined_top = true, ignore = { "12", "13", "241" } }

files["**/*_spec.lua"] = { std = "+busted", read_globals = { "neondrop", assert = { other_fields = true } } }
files["tests/rules/rounds.lua"] = { read_globals = { "neondrop" } }
