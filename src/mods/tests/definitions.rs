//! Keeps the editor's definitions and the reference in step with what Rust reads and registers.

use crate::mods::keys::all_keys;
use crate::mods::table::{
    ACTION_KEYS, CONNECT_KEYS, COUNTER_KEYS, HUD_KEYS, KIND_KEYS, LAYER_KEYS, LOCK_KEYS,
    OPTION_KEYS, PIECE_KEYS, PLAYER_KEYS, THEME_KEYS,
};
use crate::mods::{Sandbox, SourceLoader, Watchdog, game, testing};
use crate::rules::{Game, Referee, Ruleset, Setup};
use mlua::Value;
use std::collections::BTreeSet;

const DEFINITIONS: &str = include_str!("../../../scripts/types/neondrop.lua");
const REFERENCE: &str = include_str!("../../../docs/reference.md");

fn fields(class: &str) -> BTreeSet<&'static str> {
    let declares = |block: &&str| {
        let mut classes = block.lines().filter(|line| line.starts_with("---@class"));
        classes.any(|line| line.split(':').next().unwrap().ends_with(&format!(" neondrop.{class}")))
    };
    let lines = DEFINITIONS.split("\n\n").find(declares).unwrap().lines();
    lines.filter_map(|line| line.strip_prefix("---@field ")?.split([' ', '?']).next()).collect()
}

fn declared_methods(class: &str) -> BTreeSet<String> {
    let prefix = format!("function {class}:");
    let name = |line: &str| Some(line.strip_prefix(&prefix)?.split('(').next()?.to_owned());
    DEFINITIONS.lines().filter_map(name).collect()
}

#[test]
fn every_key_is_defined_and_documented() {
    let tables: [(&str, &[&str]); 12] = [
        ("Lock", &LOCK_KEYS),
        ("Mod", &all_keys()),
        ("Kind", &KIND_KEYS),
        ("Connect", &CONNECT_KEYS),
        ("Option", &OPTION_KEYS),
        ("Hud", &HUD_KEYS),
        ("Counter", &COUNTER_KEYS),
        ("Player", &PLAYER_KEYS),
        ("Theme", &THEME_KEYS),
        ("Layer", &LAYER_KEYS),
        ("Piece", &PIECE_KEYS),
        ("Action", &ACTION_KEYS),
    ];
    for (class, keys) in tables {
        assert_eq!(fields(class), keys.iter().copied().collect(), "{class}");
        for key in keys {
            assert!(REFERENCE.contains(&format!("`{key}")), "{key}");
        }
    }
}

#[test]
fn the_methods_are_defined_and_documented() {
    #[derive(Clone)]
    struct Nobody;
    impl game::GameAccess for Nobody {
        fn view<T>(
            &self,
            _: &Value,
            name: &'static str,
            _: impl FnOnce(&Ruleset, &Game) -> mlua::Result<T>,
        ) -> mlua::Result<T> {
            Err(game::needs_colon(name))
        }
    }
    let sandbox = Sandbox::new(SourceLoader::default(), &Watchdog::new()).unwrap();
    let [readers, writers] = [(); 2].map(|()| sandbox.lua().create_table().unwrap());
    game::add_readers(sandbox.lua(), &readers, Nobody).unwrap();
    game::add_writers(&sandbox, &writers, Nobody).unwrap();
    let [readers, writers] = [readers, writers]
        .map(|table| table.pairs::<String, Value>().map(|p| p.unwrap().0).collect::<BTreeSet<_>>());
    assert_eq!((&readers, &writers), (&declared_methods("Reader"), &declared_methods("Game")));
    assert_eq!(readers.len() + writers.len(), 21);
    for method in readers.iter().chain(&writers) {
        assert!(REFERENCE.contains(&format!("`{method}(")), "{method}");
    }
}

#[test]
fn a_hook_can_read_each_defined_field() {
    let names = |class| fields(class).into_iter().collect::<Vec<_>>().join(" ");
    let source = format!(
        "return {{ descent = 100, deal = 'bag', teams = {{ {{ 1 }}, {{ 2 }} }}, on_move = function(game, move)
           assert(game.piece)
           game:finish(1)
           for name in ('{}'):gmatch('%S+') do assert(game[name] or name == 'piece' or name == 'held', name) end
           local keys = {{}}
           for name in pairs(move) do keys[#keys + 1] = name end
           assert(table.concat(keys, ' ') == ('{}'):gsub('kick ', ''))
         end }}",
        names("Reader"),
        names("Move")
    );
    let referee = Referee::new(&testing::inline(&source).rules).unwrap();
    let end = referee.play_all(referee.start(&Setup::default()).unwrap(), "1").unwrap();
    assert!(end.game.is_over());
}
