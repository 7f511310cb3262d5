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
