//! Which rules need a save of version 2.

use crate::mods::{LoadedMod, mod_names, testing};
use crate::rules::{Referee, Setup};

fn after_a_move(loaded: LoadedMod) -> LoadedMod {
    let referee = Referee::new(&loaded.rules).unwrap();
    let start = referee.start(&Setup::default()).unwrap();
    referee.play(&start.game, start.legal[0]).unwrap();
    loaded
}

#[test]
fn the_mods_of_the_first_release_need_nothing_new() {
    let released = [
        "blocks", "cascade", "classic", "cylinder", "five", "misere", "popout", "powerup", "tetra",
        "trio",
    ];
    for name in mod_names() {
        assert_eq!(
            after_a_move(testing::bundled(name)).needs_version_2(),
            !released.contains(&name),
            "{name}"
        );
    }
}

#[test]
fn each_new_key_method_field_and_bundled_file_needs_version_2() {
    for keys in [
        "api = 2",
        "author = 'Ada'",
        "hud = {}",
        "preview = 6",
        "hold = false",
        "pieces = { { name = 'a', aim = 'column' } }",
        "pieces = { { name = 'a', kicks = {} } }",
        "actions = { { name = 'a', aim = 'row' } }",
        "on_move = function() end, pieces = { { name = 'a', color = require('srs')[1].color } }",
        "on_stuck = function(game) game:slide(print) end",
        "on_stuck = function(game) return game . opener end",
        "on_move = function(g) return g.hidden_rows end",
        "on_move = function(g) return g:stock(1, 'disc') end",
    ] {
        assert!(
            after_a_move(testing::inline(&format!("return {{ {keys} }}"))).needs_version_2(),
            "{keys}"
        );
    }
}

#[test]
fn a_look_alike_does_not() {
    for source in [
        "return { actions = { { name = 'hold', aim = 'none', stock = 1 } } } -- not game.piece",
        "local my = { options = {}, slide = print } return { on_move = function(game) return my.options, 'game:slide' end }",
        "local leader = require('leader') return { on_move = function(game) leader(game) end }",
    ] {
        assert!(!after_a_move(testing::inline(source)).needs_version_2(), "{source}");
    }
}

/// A mod that runs `code` in a hook, once it has run `top` while loading.
fn with_lua(top: &str, code: &str) -> LoadedMod {
    let main = format!("{top} return {{ on_move = function() {code} end }}");
    let files = [
        ("main.lua", main.as_str()),
        ("folder/init.lua", "return 1"),
        ("lib/named.lua", "do local function f(...) end end return ..."),
        ("lib/plain.lua", "return function(...) if ... then do end end return ... end"),
    ];
    let is_used =
        |name: &str| top.contains(name.trim_end_matches(".lua").trim_end_matches("/init"));
    let files: Vec<_> =
        files.into_iter().filter(|(name, _)| *name == "main.lua" || is_used(name)).collect();
    after_a_move(testing::try_files(&files).unwrap())
}

// The program at 12de238 refuses each of these mods, or its first move.
#[test]
fn lua_that_the_first_release_refuses_needs_version_2() {
    for (top, code) in [
        ("local load = load", ""),
        ("", "collectgarbage('count')"),
        ("", "warn('x')"),
        ("local clock = os and os.clock", ""),
        ("", "return debug and debug.traceback"),
        ("local loaded = package.loaded", ""),
        ("local cache = setmetatable({}, { __mode = 'k' })", ""),
        ("setmetatable(_G, {})", ""),
        ("local spread = unpack", ""),
        ("", "for _ in pairs({ [{}] = 1, [{}] = 2, 3 }) do end"),
        ("", "next({ [{}] = 1, [print] = 2 })"),
        ("", "for _ in next, { [{}] = 1, [{}] = 2, 3 } do end"),
        ("require('math')", ""),
        ("require('folder')", ""),
        ("require('./lib/plain')", ""),
        ("assert(require('lib/named') ~= true)", ""),
    ] {
        assert!(with_lua(top, code).needs_version_2(), "{top}{code}");
    }
}

// The program at 12de238 plays each of these.
#[test]
fn lua_that_only_looks_new_does_not() {
    for (top, code) in [
        ("local function load() end", "load()"),
        ("function warn() end", "warn()"),
        ("local my = { load = 1 } -- __mode\n", "return my.load"),
        ("local is_traced = false", "if is_traced then io.write('x') end"),
        ("local spread = unpack or table.unpack", ""),
        ("", "for _ in pairs({ [{}] = 1, x = 2, [true] = 3 }) do end next({ [{}] = 1 })"),
        ("require('lib/plain')", ""),
    ] {
        assert!(!with_lua(top, code).needs_version_2(), "{top}{code}");
    }
}
