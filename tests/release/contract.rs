//! Lists the names that the release's manual gave to mods and specs, and checks that the record
//! uses each of them.

use crate::record;
use serde_json::Value;

pub const BUNDLED_MODS: &str =
    "blocks cascade classic cylinder five misere popout powerup tetra trio";

const KEYS: &str = "api name description columns rows win_length wrap players layout pieces \
    actions deal preview descent gravity repetition theme color skin ground frame grid line text \
    label stock allow play rotations aim path pixels frames period fill width follow";
const HOOKS: &str = "on_start on_move on_lines on_turn_end on_stuck";
const GAME_FIELDS: &str = "columns rows players player turn over winner";
const MOVE_FIELDS: &str = "name player column rotation row cells";
const READERS: &str = "get fits lines_at lines_if lines var score";
const WRITERS: &str = "set remove drop collapse remove_row set_var add_score random set_next \
    set_descent finish say";
const MODULES: &str = "cast leader skins tetrominoes";

const BLOCKS: &str = "describe it before_each after_each pending";
const SPEC_OPTIONS: &str = "seed layout player deal";
const SPEC_METHODS: &str = "play legal stock press point click wait frame";
const SPEC_FIELDS: &str = "board piece upcoming descent said lit state column rotation selected \
    row falling tally paused refused game";
const SPEC_KEYS: &str = "left right up down space tab shift+tab 1 2 3 4 5 6 7 8 9 u ctrl+z r \
    ctrl+y p h v m esc enter";

/// The Lua in a folder of the record, without its comment lines.
fn code(folder: &str) -> String {
    let mut code = String::new();
    for name in record::files(folder).iter().filter(|name| name.ends_with(".lua")) {
        let bytes = std::fs::read(record::path(name)).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        code.extend(text.split_inclusive('\n').filter(|line| !line.trim().starts_with("--")));
    }
    code
}

/// Checks that the code holds `form` for each name, with the name in place of the `*`.
#[track_caller]
fn assert_uses(code: &str, form: &str, names: &str) {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    for name in names.split_whitespace() {
        let wanted = form.replace('*', name);
        let is_used = code.match_indices(&wanted).any(|(at, _)| {
            let joins_before = wanted.starts_with(is_word) && code[..at].ends_with(is_word);
            let joins_after =
                wanted.ends_with(is_word) && code[at + wanted.len()..].starts_with(is_word);
            !joins_before && !joins_after
        });
        assert!(is_used, "the record does not use `{wanted}`");
    }
}

#[test]
fn the_test_mods_use_every_key_hook_method_field_and_module() {
    let code = code("mods");
    assert_uses(&code, "* = ", KEYS);
    assert_uses(&code, "* = ", HOOKS);
    assert_uses(&code, "game.*", GAME_FIELDS);
    assert_uses(&code, "move.*", MOVE_FIELDS);
    assert_uses(&code, "game:*(", READERS);
    assert_uses(&code, "game:*(", WRITERS);
    assert_uses(&code, "require(\"*\")", MODULES);
    assert_uses(&code, "deal = \"*\"", "choose random bag");
}

#[test]
fn the_specs_use_every_block_option_method_field_and_key() {
    let code = code("specs");
    assert_uses(&code, "*(", BLOCKS);
    assert_uses(&code, "* = ", SPEC_OPTIONS);
    assert_uses(&code, ":*(", READERS);
    assert_uses(&code, ":*(", SPEC_METHODS);
    assert_uses(&code, ".*", GAME_FIELDS);
    assert_uses(&code, ".*", SPEC_FIELDS);
    assert_uses(&code, "\"*\"", SPEC_KEYS);
}

#[test]
fn each_bundled_mod_and_each_test_mod_has_a_recorded_game() {
    let games: Vec<Value> = record::read_lines("games.jsonl");
    let test_mods = record::files("mods");
    let test_mods =
        test_mods.iter().map(String::as_str).filter(|name| name.matches('/').count() == 1);
    for name in BUNDLED_MODS.split_whitespace().chain(test_mods) {
        assert!(games.iter().any(|game| game["mod"] == name), "{name}");
    }
}
