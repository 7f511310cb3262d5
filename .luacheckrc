std = "lua54"
max_line_length = 120
-- The record of the release is never edited, and it reads undefined globals on purpose.
exclude_files = { "target", "tests/release" }

-- Definitions have parameters and no bodies.
files["scripts/types"] = { unused = false, allow_defined_top = true, ignore = { "12", "13", "241" } }

files["**/*_spec.lua"] = { std = "+busted", read_globals = { "neondrop", assert = { other_fields = true } } }
files["tests/rules/rounds.lua"] = { read_globals = { "neondrop" } }
