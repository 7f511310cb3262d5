//! What a mod's author is told about each kind of mistake.

use crate::home::Home;

/// Each case is a mod, the line to blame, and words of the cause.
fn expect(moves: &str, cases: &[(&str, usize, &str)]) {
    for &(source, line, cause) in cases {
        let text = source.lines().nth(line - 1).unwrap().trim();
        let words = [&format!("my.lua:{line}: "), cause, &format!("| {text}")];
        Home::with_mod(source).run(&["show", "my.lua", "--moves", moves]).fails(1, &words);
    }
}

/// Each case is the body of `on_move`, and words of the cause.
fn expect_in_hook(cases: &[(&str, &str)]) {
    for (body, cause) in cases {
        let source = format!("return {{\non_move = function(game, move)\n{body}\nend }}");
        expect("4", &[(&source, 3, cause)]);
    }
}

#[test]
fn a_file_that_is_not_a_mod() {
    expect(
        "",
        &[
            ("return {\n  columns = 9\n  rows = 7,\n}", 3, "is a comma missing"),
            ("local mod = {}\nmod.columns = 9\n", 2, "did you forget `return`?"),
            ("{ columns = 9 }", 1, "starts its table with `return`"),
            ("return { name = “Mine” }", 1, "a curly quote"),
            ("return {\u{a0}rows = 4 }", 1, "a no-break space"),
            ("local n = 0\nn += 1", 2, "write x = x + 1"),
            ("describe('mine', print)", 1, "looks like a spec"),
            ("return { columns = require('powerup').columns + 2 }", 1, "has the defaults"),
            ("return 7", 1, "the file returns 7."),
            ("\nerror('no luck')", 2, "no luck"),
            ("error({})", 1, "with a table, not a message"),
            (
                "return { deal = random }",
                1,
                "`random` is not defined; if it is text it needs quotes",
            ),
            ("return { rows = math.random(4, 6) }", 1, "only works inside a hook"),
        ],
    );
    Home::new().run(&["show", "gone.lua"]).fails(1, &["gone.lua: there is no such file"]);
    Home::new().run(&["show", "popuot"]).fails(1, &["did you mean `popout`?"]);
    Home::with_mod("").run(&["show", "my.lua"]).fails(1, &["my.lua", "returns nothing"]);
    Home::with_mod("").run(&["show", "my"]).fails(1, &["did you mean my.lua?"]);
}

#[test]
fn a_wrong_key() {
    expect(
        "",
        &[
            ("return {\n  colums = 9,\n}", 2, "unknown key `colums`; did you mean `columns`?"),
            ("return { onMove = print }", 1, "did you mean `on_move`?"),
            ("return { theme = {\n groud = '#000' } }", 2, "in `theme`; did you mean `ground`?"),
            ("return { players = { {},\n { colour = '#fff' } } }", 2, "did you mean `color`?"),
            ("local pop = {\n alow = print }\nreturn { actions = { pop } }", 2, "`allow`?"),
            ("local mod = {}\nfunction mod.on_mvoe() end\nreturn mod", 2, "`on_move`?"),
            ("return {\n['rowz'] = 4 }", 2, "`rows`?"),
            ("return { api = 3, shiny = true }", 1, "`api` is 3, but this version"),
        ],
    );
}

#[test]
fn a_wrong_value() {
    expect(
        "",
        &[
            (
                "return {\n columns = 65 }",
                2,
                "`columns` must be a whole number from 1 to 64, not 65",
            ),
            ("return { rows = 6.5 }", 1, "not 6.5"),
            ("return { rows = '6' }", 1, "not the string \"6\""),
            ("return { win_length = 1 }", 1, "2 or more"),
            ("return { win_length = 8 }", 1, "cannot fit on 7 columns by 6 rows"),
            ("return { columns = 3, rows = 3 }", 1, "`win_length` is 4 by default"),
            ("return { players = 7 }", 1, "a count from 1 to 6"),
            ("return { players = {} }", 1, "from 1 to 6 players"),
            ("return { wrap = 1 }", 1, "true or false"),
            ("return { layout = { '1.' } }", 1, "row 1 is 2 wide, and the board has 7"),
            ("return { layout = { '...3...' } }", 1, "a player from 1 to 2"),
            ("return { deal = 'shuffle' }", 1, "\"choose\" or \"random\" or \"bag\""),
            ("return { preview = 7 }", 1, "from 0 to 6"),
            ("return { pieces = {} }", 1, "from 1 to 64 pieces"),
            ("return { gravity = 0/0 }", 1, "`gravity` must be a number"),
            ("return { descent = 0.5 }", 1, "in milliseconds a row"),
            ("return { on_move = 'x' }", 1, "must be a function"),
            ("return { name = { 'a' } }", 1, "language codes"),
            ("return { theme = { line = 'red' } }", 1, "\"#rrggbb\" or \"#rgb\""),
            ("return { pieces = { name = 'a' } }", 1, "goes in its own braces"),
            ("return { pieces = { {} } }", 1, "needs a `name`"),
            ("return { pieces = { { name = '2a' } } }", 1, "starting with a letter"),
            ("return { actions = { { name = 'disc' } } }", 1, "already taken"),
            ("return { descent = 9, pieces = { { name = 'a', allow = print } } }", 1, "`descent`"),
        ],
    );
}

#[test]
fn a_wrong_rotation_names_its_piece() {
    for (rotations, cause) in [
        ("{ '#' }, { 1, 0, 0 }", "rotation 2 of piece `odd` has 3 values"),
        ("'#.', '##'", "goes in its own braces"),
        ("{ '..' }", "rotation 1 of piece `odd` is empty"),
        ("{ '#' }, { '##', '#' }", "rotation 2 of piece `odd` has ragged rows"),
        ("{ 'RB' }", "rotation 1 of piece `odd` holds both 'R' and 'B'"),
        ("{ '_-' }", "rotation 1 of piece `odd` is empty"),
        ("{ '########' }", "rotation 1 of piece `odd` is 8 wide and 1 tall"),
        ("{ '#########' }", "rotation 1 of piece `odd` is limited to 8 columns"),
        ("", "`rotations` of piece `odd` must list from 1 to 4"),
    ] {
        let source = format!(
            "return {{ pieces = {{ {{ name = 'odd',\nrotations = {{ {rotations} }} }} }} }}"
        );
        expect("", &[(&source, 2, cause)]);
    }
}

#[test]
fn a_wrong_or_oversized_skin() {
    for (skin, cause) in [
        ("'fantom'", "did you mean `fantome`?"),
        ("{ { path = 'M0 0 X' } }", "is not an SVG path"),
        ("{ { path = 'M0 0 L1e9 0' } }", "reaches past"),
        ("'M0 0 L9 9'", "a path is written { { path"),
        ("{ { fill = true } }", "exactly one of `path`, `pixels` and `frames`"),
        ("{ { pixels = { '#', '##' } } }", "ragged"),
        ("many(33, { path = 'M0 0 H9' })", "from 1 to 32 layers"),
        ("{ { frames = many(33, 'M0 0 H9') } }", "from 1 to 32 frames"),
        ("{ { path = 'M0 0' .. (' h1'):rep(3000) } }", "limited to 8192 bytes"),
        ("many(9, { path = 'M0 0' .. (' h0'):rep(2700) })", "limited to 64 KiB"),
    ] {
        let many =
            "local function many(n, v) local t = {} for i = 1, n do t[i] = v end return t end";
        expect(
            "",
            &[(&format!("{many}\nreturn {{ players = {{ {{ skin = {skin} }} }} }}"), 2, cause)],
        );
    }
}

#[test]
fn a_slip_in_a_hook() {
    expect_in_hook(&[
        ("game:colapse()", "`game` has no `colapse`; did you mean `collapse`?"),
        ("local _ = game.plyer", "did you mean `player`?"),
        ("local _ = move.colum", "did you mean `column`?"),
        ("local _ = game.column", "comes second: function(game, move)"),
        ("game.get(1, 1)", "write game:get(…), not game.get(…)"),
        ("game.fits(move)", "write game:fits(…)"),
        ("game.finish()", "write game:finish(…)"),
        ("game.player = 2", "game:set_next"),
        ("count = 1", "cannot assign the global `count`: keep state with game:set_var"),
        ("count = (count or 0) + 1", "game:set_var"),
        ("rawset(_G, 'count', 1)", "game:set_var"),
        ("count = count + 1", "game:set_var"),
        ("rawset(game, 'player', 2)", "read-only"),
        ("game:say(tails)", "needs quotes"),
        ("local function f() return 1 + f() end f()", "itself without end"),
        ("print = nil", "game:set_var"),
        ("game:set_var('n', game:var('n') + 1)", "(game:var(…) or 0)"),
        ("require('popout')", "call require at the top"),
    ]);
    let declared = "count = 0\nreturn { on_move = function()\ncount = count + 1 end }";
    expect("4", &[(declared, 3, "game:set_var")]);
}

#[test]
fn a_wrong_argument_to_a_method() {
    expect_in_hook(&[
        ("game:set(7, 1, 1)", "game:set: the cell at row 7, column 1 is off the board"),
        ("game:remove(1, 0)", "off the board"),
        ("game:collapse(8)", "column 8 is off the board"),
        ("game:remove_row(0)", "row 0 is off the board"),
        ("game:get(1.5, 1)", "the row must be a whole number, not 1.5"),
        ("game:get(move.row, move.column)", "is in move.cells"),
        ("game:set(1, 1, 3)", "a player from 1 to 2, or 0"),
        ("game:set(1, 1, 1, 'disk')", "did you mean `disc`?"),
        ("for _ = 1, 6 do game:drop({ column = 4 }) end", "no room"),
        ("game:drop(4)", "a table such as { column = 3 }"),
        ("game:set_var('x', {})", "not a table"),
        ("game:set_var('x', 0.5)", "not 0.5"),
        ("game:add_score(0, 1)", "from 1 to 2"),
        ("game:random(0)", "1 or more"),
        ("game:random(1, 6)", "use math.random(low, high)"),
        ("game:add_score(1)", "the player and then the points"),
        ("game:set_next(3)", "from 1 to 2"),
        ("game:set_descent(100)", "sets `descent`"),
        ("game:finish(1, { cells = {} })", "put one line in braces"),
        ("game:say(nil)", "must be a string"),
    ]);
}

#[test]
fn allow_only_reads() {
    for call in ["game:remove(1, 1)", "game:random(2)", "math.random(2)", "game:say('x')"] {
        let source = format!(
            "return {{ actions = {{ {{ name = 'a', allow = function(game)\n{call} end }} }} }}"
        );
        expect("", &[(&source, 2, "`allow` only reads")]);
    }
}

#[test]
fn an_error_deep_under_a_long_path_keeps_the_whole_name() {
    let (home, folder) = (Home::new(), "a folder with a very long name, é/".repeat(5));
    let helper = format!("helper_{}", "x".repeat(70));
    home.write(format!("{folder}{helper}.lua"), "return function(game)\n  return #game.turn\nend");
    home.write(format!("{folder}my.lua"), format!("return {{ on_move = require('{helper}') }}"));
    let place = format!("{folder}{helper}.lua:2: attempt to get length of a number value");
    let run = home.run(&["show", &format!("{folder}my.lua"), "--moves", "4"]);
    run.fails(1, &[&place, "| return #game.turn", "move 1"]);
}

#[test]
fn a_table_that_answers_differently_each_time_is_refused() {
    let source = "local reads = 0
        return setmetatable({}, { __index = function(_, key)
          if key == 'players' then reads = reads + 1 return reads == 1 and 3 or 2 end
        end })";
    Home::with_mod(source)
        .run(&["show", "my.lua", "--moves", "44"])
        .fails(1, &["differ each time"]);
}
