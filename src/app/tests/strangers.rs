//! A save that came from someone else plays, and can do nothing more.

use super::user::*;
use serde_json::{Value, json};

fn save_of(identity: Value, main: &str, source: &str, players: usize) -> Value {
    json!({
        "format": "neondrop-save", "version": 1, "mod": identity,
        "seats": vec!["human"; players], "seed": 0, "round": 1, "tally": vec![0; players],
        "over": false, "moves": [], "undone": [],
        "sources": { "main": main, "files": { main: source } },
    })
}

fn play_on_from(home: &Home, save: &Value) -> User {
    let path = home.write("downloads/save.json", save.to_string());
    let mut user = home.launch(Launch::Replay(home.open_save(&path)));
    user.press("end enter up");
    user
}

/// Edits `my.lua`, and says whether the match followed.
fn reloads(home: &Home, user: &mut User) -> bool {
    home.write("my.lua", "return { columns = 11 } -- private");
    user.wait(500);
    user.settle();
    user.columns() == 11
}

#[test]
fn a_file_that_it_names_is_never_watched_wherever_the_save_is_put() {
    let home = Home::new();
    let file = home.write("my.lua", "return {} -- private");
    let mut save = save_of(json!({ "file": file }), "my.lua", "return {} -- a guess", 2);
    let mut user = play_on_from(&home, &save);
    user.digits("4");
    assert!(!reloads(&home, &mut user));
    user.close();
    // The match that was played on from it is now among the user's saves, and is no more trusted.
    home.write("my.lua", "return {} -- a guess");
    assert!(!reloads(&home, &mut home.resume()));
    for seal in [Value::Null, json!("0".repeat(32))] {
        home.write("my.lua", "return {} -- private");
        save["seal"] = seal;
        let path = home.write("saves/match-planted.json", save.to_string());
        assert_eq!(home.open_save(&path).provenance, Provenance::Save(path));
    }
}

#[test]
fn a_seal_fits_no_other_file_and_no_other_user() {
    let home = Home::new();
    let mut user = home.with_mod("return {}");
    user.digits("4");
    user.close();
    let own = &home.saves(SaveKind::Match)[0];
    assert!(home.open_save(own).provenance.is_trusted());
    assert!(!Home::new().open_save(own).provenance.is_trusted());
    let mut save: Value = serde_json::from_slice(&std::fs::read(own).unwrap()).unwrap();
    save["mod"]["file"] = json!(home.write("other.lua", "return {}"));
    let forged = home.write("saves/match-forged.json", save.to_string());
    assert!(!home.open_save(&forged).provenance.is_trusted());
}

#[test]
fn the_users_own_match_reloads_after_resume_even_if_the_file_changed_in_between() {
    let home = Home::new();
    let mut user = home.with_mod("return {}");
    user.digits("4");
    user.close();
    home.write("my.lua", "return { rows = 8 }");
    assert!(reloads(&home, &mut home.resume()));
}

#[test]
fn a_match_of_the_first_release_reloads_if_its_file_is_unchanged() {
    let home = Home::new();
    let file = home.write("my.lua", "-- mine\r\nreturn {}");
    let save = save_of(json!({ "file": file }), "my.lua", "-- mine\nreturn {}", 2);
    let elsewhere = home.write("downloads/save.json", save.to_string());
    assert!(!home.open_save(&elsewhere).provenance.is_trusted());
    home.write("saves/match-my.json", save.to_string());
    assert!(reloads(&home, &mut home.resume()));
}

#[test]
fn the_printed_command_names_the_save_and_nothing_that_the_save_chose() {
    let home = Home::new();
    let save =
        save_of(json!({ "bundled": "classic" }), "--png=x.lua", "return { win_length = 2 }", 2);
    let mut user = play_on_from(&home, &save);
    user.digits("171");
    let path = home.0.path().join("downloads/save.json");
    assert_eq!(user.heard.results, [format!("neondrop show {} --moves 171", path.display())]);
}

#[test]
fn it_sets_no_best_score_under_another_mods_name() {
    let home = Home::new();
    let source = "return { players = 1, on_move = function(g) g:add_score(1, 999) g:finish() end }";
    let mut user =
        play_on_from(&home, &save_of(json!({ "bundled": "blocks" }), "a.lua", source, 1));
    user.digits("1");
    assert!(user.game().game().is_over());
    user.close();
    assert!(!home.folders().saves.join("best-scores.toml").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_resumed_mod_whose_name_is_not_utf8_is_named_by_its_save() {
    use std::os::unix::ffi::OsStrExt;
    let home = Home::new();
    let file = home.0.path().join(std::ffi::OsStr::from_bytes(b"caf\xe9.lua"));
    std::fs::write(&file, "return {}").unwrap();
    let mut user = home.play(&Provenance::OwnFile(file), "human,human");
    user.digits("4");
    user.close();
    let save = home.saves(SaveKind::Match).remove(0);
    assert_eq!(home.resume().open().provenance, Provenance::Save(save));
}
