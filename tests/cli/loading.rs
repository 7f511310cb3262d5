//! Finding mods and their files, `list` and `check`.

use crate::home::Home;
use serde_json::json;

const BUNDLED: [&str; 19] = [
    "classic", "blocks", "cascade", "custom", "cylinder", "doubles", "five", "gomoku", "jelly",
    "jewels", "marathon", "misere", "popout", "powerup", "sevens", "sprint", "tetra", "trio",
    "twist",
];

fn columns(home: &Home, name: &str) -> u64 {
    home.position(name, "")["columns"].as_u64().unwrap()
}

#[test]
fn one_line_is_a_whole_mod() {
    let home = Home::with_mod("return { columns = 18 / 2, rows = 7, win_length = 5 }");
    assert_eq!(home.position("my.lua", "1122334")["over"], json!(false));
    let end = home.position("my.lua", "112233445");
    assert_eq!((&end["columns"], &end["rows"], &end["winner"]), (&json!(9), &json!(7), &json!(1)));
}

#[test]
fn a_path_comes_before_the_users_folder_and_that_before_the_bundle() {
    let home = Home::new();
    home.write("five", "not a mod");
    assert_eq!(columns(&home, "five"), 9);
    home.write(home.mods_folder().join("five.lua"), "return { columns = 10 }");
    assert_eq!(columns(&home, "five"), 10);
    assert!(home.run(&["show", "five"]).err.contains("hides the bundled mod `five`"));
    home.write(home.mods_folder().join("wide/wide.lua"), "return { columns = 11 }");
    assert_eq!(columns(&home, "wide"), 11);
    home.write("wide/wide.lua", "return { columns = 12 }");
    assert_eq!([columns(&home, "wide"), columns(&home, "./wide/")], [12, 12]);
    home.write(home.mods_folder().join("classic.lua"), "return { columns = 13 }");
    assert_eq!(home.run(&["show", "--json"]).json()["columns"], json!(7));
}

#[test]
fn require_looks_beside_the_mod_then_in_the_bundle() {
    let home = Home::new();
    home.write(
        "m/popout.lua",
        "local mod = require('popout') mod.columns = require('lib.size') return mod",
    );
    home.write("m/lib/size.lua", "return #require('tetrominoes') + require('skins')");
    home.write("m/skins.lua", "return 2");
    // The bundled `blocks` and the stock cast do not see these.
    home.write("m/classic.lua", "error('mine')");
    assert_eq!(columns(&home, "m/popout.lua"), 9);
    assert!(home.position("m/popout.lua", "44")["legal"].to_string().contains("pop:4"));
    home.write("m/tetrominoes.lua", "error('mine')");
    home.write("m/my.lua", "return require('blocks')");
    assert_eq!(columns(&home, "m/my.lua"), 10);
}

#[test]
fn a_required_mod_is_a_private_copy_and_a_helper_is_shared() {
    let home = Home::with_mod(
        "require('classic').rows = 2
         require('skins').glouton = nil
         require('base').columns = 3
         require('helper').count = 5
         return { columns = require('base').columns + require('helper').count }",
    );
    home.write("base.lua", "return { columns = 8 }");
    home.write("helper.lua", "return { count = 0, rows = 1 }");
    let start = home.position("my.lua", "");
    assert_eq!((&start["columns"], &start["rows"]), (&json!(13), &json!(6)));
}

#[test]
fn require_reaches_nothing_outside_the_folder() {
    let home = Home::new();
    let secret = home.write("secret.lua", "return {}");
    for name in ["../secret", "..secret", &secret.with_extension("").display().to_string()] {
        home.write("m/my.lua", format!("return require({name:?})"));
        home.run(&["show", "m/my.lua"]).fails(1, &["my.lua:1", "its own folder"]);
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(secret, home.path().join("m/link.lua")).unwrap();
        home.write("m/my.lua", "return require('link')");
        home.run(&["show", "m/my.lua"]).fails(1, &["my.lua:1", "outside the mod's folder"]);
        home.run(&["show", "/dev/zero"]).fails(1, &["not an ordinary file"]);
    }
    home.write("m/a.lua", "return require('b')");
    home.write("m/b.lua", "return require('a')");
    home.run(&["show", "m/a.lua"]).fails(1, &["circle"]);
}

#[test]
fn a_mod_loads_the_same_however_it_was_saved() {
    let source = "#!/usr/bin/env neondrop\nprint([[é\n€]])\nreturn { rows = 0 }\n";
    let crlf = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    let legacy = source.replace('é', "\x01").replace('€', "\x02").into_bytes();
    for bytes in [
        source.into(),
        crlf.clone().into_bytes(),
        crlf.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        crlf.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        legacy
            .iter()
            .map(|&byte| [byte, 0xe9, 0x80][if byte < 3 { byte.into() } else { 0 }])
            .collect::<Vec<_>>(),
    ] {
        let home = Home::new();
        home.write("odd [é] 100%;/my.lua", bytes);
        home.run(&["show", "odd [é] 100%;/my.lua"]).fails(1, &["é\n€\n", "my.lua:4: `rows`"]);
    }
}

#[test]
fn list_has_a_line_for_each_mod_and_none_for_specs_or_helpers() {
    let home = Home::new();
    for (file, source) in [
        ("good.lua", "require('effects') require('tools') return { description = 'Mine' }"),
        ("good_spec.lua", "return {}"),
        ("tools.lua", "return { shuffle = function() end }"),
        ("effects.lua", "SPARKS = 1"),
        ("typo.lua", "return { colums = 9 }"),
        ("spin.lua", "while true do end"),
        ("nested/nested.lua", "return {}"),
        ("nested/extra.lua", "return {}"),
        ("notes.txt", "return {}"),
    ] {
        home.write(home.mods_folder().join(file), source);
    }
    let out = home.run(&["list"]).ok();
    let lines: Vec<_> = out.lines().take_while(|line| !line.is_empty()).collect();
    let names: Vec<_> = lines.iter().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(names, [&BUNDLED[..], &["good", "nested", "spin", "typo"]].concat());
    let own = &lines[BUNDLED.len()..];
    assert!(own[0].ends_with("Mine") && own[3].contains("typo.lua:1: unknown key"), "{out}");
}

#[test]
fn list_tells_a_broken_mod_from_a_helper_by_its_keys_and_by_who_requires_it() {
    let home = Home::new();
    for (file, source) in [
        ("user.lua", "require('palette') require('base') return {}"),
        ("base.lua", "return { columns = 9 }"),
        ("palette.lua", "return { name = 'warm', red = '#f00' }"),
        ("unused_list.lua", "return { 1, 2 }"),
        ("unused_tools.lua", "return { row = function() end }"),
        ("wrong_hook.lua", "return { onMove = function() end }"),
        ("wrong_keys.lua", "return { columns = 9, speed = 1, bonus = function() end }"),
    ] {
        home.write(home.mods_folder().join(file), source);
    }
    let out = home.run(&["list"]).ok();
    let own = out.lines().filter(|line| line.contains("(yours)"));
    let own: Vec<_> =
        own.map(|line| (line.split(' ').next().unwrap(), line.contains("broken"))).collect();
    assert_eq!(own, [("base", false), ("user", false), ("wrong_hook", true), ("wrong_keys", true)]);
}

#[test]
fn every_bundled_mod_passes_check_with_no_warning() {
    let run = Home::new().run(&[&["check"], &BUNDLED[..]].concat());
    assert_eq!(run.err, "");
    assert_eq!(run.ok().matches(": ok").count(), BUNDLED.len());
}

#[test]
fn check_finds_hidden_state() {
    for source in [
        "local n = 0 return { on_move = function(game) n = n + 1 game:add_score(1, n) end }",
        "local n return { on_start = function() n = 0 end,
           on_move = function(game) n = n + 1 if n == 9 then game:finish() end end }",
        "local seen = {} return { on_move = function(_, move) seen.last = move.column end,
           pieces = { { name = 'a', allow = function(_, move) return move.column ~= seen.last end } } }",
        "local lucky return { on_start = function(game) lucky = game:random(7) end,
           on_move = function(game, move) if move.column == lucky then game:add_score(1, 1) end end }",
        "return { on_move = function(game) math.n = (math.n or 0) + 1 game:say('' .. math.n) end }",
        "local first return { on_move = function(game, move)
           if game.turn == 5 then first = move.column
           elseif game.turn > 5 and move.column == first then game:add_score(1, 1) end end }",
        "local past = {} return { on_move = function(game, move) past[game.turn] = move.column end,
           on_lines = function(game) game:finish(past[1] == 4 and 2 or 1) end }",
        "local past = {} return { on_move = function(game, move) past[game.turn] = move.column
           if past[game.turn - 1] == move.column then game:add_score(1, 1) end end }",
    ] {
        Home::with_mod(source).run(&["check", "my.lua"]).fails(1, &["my.lua", "hidden state", "set_var"]);
    }
    let counter =
        "local n = 0\nreturn { on_move = function(game)\nn = n + 1\ngame:add_score(1, n) end }";
    let place = ["my.lua:3: hidden state", "perhaps `n`", "| n = n + 1"];
    Home::with_mod(counter).run(&["check", "my.lua"]).fails(1, &place);
    let cache = "local squares = {} return { on_move = function(game)
        squares[game.turn] = squares[game.turn] or game.turn * game.turn
        game:add_score(1, squares[game.turn] + math.random(3)) end }";
    Home::with_mod(cache).run(&["check", "my.lua"]).ok();
}

#[test]
fn check_gives_a_command_that_shows_the_error_again_and_goes_on_to_the_next_mod() {
    let home = Home::with_mod(
        "return { on_lines = function(game)\nassert(game:random(9) > 1) game:finish() end }",
    );
    let run = home.run(&["check", "my.lua", "five"]).fails(1, &["my.lua:2: assertion failed"]);
    assert!(run.out.contains("five: ok"));
    let command: Vec<_> = run.err.split("neondrop ").last().unwrap().split_whitespace().collect();
    home.run(&command).fails(1, &["my.lua:2: assertion failed"]);
}

#[test]
fn check_warns_of_rounds_that_never_end() {
    let home = Home::with_mod("return { on_move = function(game) game:remove_row(game.rows) end }");
    home.run(&["check", "my.lua"]).fails(0, &["warning: my.lua: rounds may never end"]);
}

#[test]
fn a_mod_of_actions_alone_needs_no_piece() {
    let home = Home::with_mod(
        "return { pieces = {}, actions = { { name = 'mark', aim = 'cell',
            play = function(game, move) game:set(move.row, move.column, game.player) end } } }",
    );
    let shown = home.run(&["show", "my.lua", "--moves", "mark:1@1"]).ok();
    assert!(shown.starts_with(" 1 ") && !shown.contains("Stock"), "{shown}");
    home.run(&["show", "my.lua", "--moves", "1@1"]).fails(1, &["an action's name", "mark"]);
}

#[test]
fn check_warns_when_a_line_ends_most_rounds_at_once() {
    let home = Home::with_mod("return { win_length = 2, layout = { '1111111' } }");
    assert!(home.run(&["check", "my.lua"]).err.contains("won by the first move"));
}

#[test]
fn a_file_that_is_only_required_while_the_look_is_read_goes_into_a_save() {
    let home = Home::with_mod(
        "return setmetatable({}, { __index = function(_, key)
          if key == 'theme' then return require('colors') end
        end })",
    );
    home.write("colors.lua", "return { ground = '#000000' }");
    home.run_with_input(&["play", "my.lua", "--text"], "1\n").fails(1, &["it is saved"]);
    home.run_with_input(&["resume", "--text"], "2\n1\n2\n1\n2\n1\n").ok();
}
