//! Saves and the commands that open them, with no display.

use crate::home::{Home, PROJECT};
use serde_json::{Value, json};

const SAVE: &str = include_str!("../fixtures/save-v1.json");

fn changed(key: &str, value: Value) -> String {
    let mut save: Value = serde_json::from_str(SAVE).unwrap();
    save[key] = value;
    save.to_string()
}

#[test]
fn a_version_1_save_opens_under_its_own_rules() {
    let home = Home::new();
    let path = format!("{PROJECT}/tests/fixtures/save-v1.json");
    let position = home.run(&["replay", &path, "--json"]).json();
    // Its copy of `classic` is 5 by 4, and its own file pops a disc: 1 1 2 pop:1 3 leaves this.
    assert_eq!(position["board"], json!([".....", ".....", ".....", "211.."]));
    assert_eq!((&position["over"], &position["player"]), (&json!(false), &json!(2)));
    home.write("windows.json", format!("\u{feff}{}", SAVE.replace('\n', "\r\n")));
    assert_eq!(home.run(&["replay", "windows.json", "--json"]).json(), position);
}

#[test]
fn a_version_2_save_opens_with_its_options_its_opener_and_its_terms() {
    let home = Home::new();
    let saves = home.saves_folder();
    home.write(saves.join("match-gomoku-1.json"), include_str!("../fixtures/save-v2.json"));
    // Bob opened at 5@5 on nine by nine, and his 6@5 was undone.
    let input = "redo\n1@1\n7@5\n1@2\n8@5\n1@3\n9@5\n";
    let out = home.run_with_input(&["resume", "--text"], input).fails(1, &["unfinished"]).out;
    assert!(out.contains("Bob wins the round! Rounds won: Ann 0, Bob 1."), "{out}");
    assert!(out.contains("--first 2 --set size=9"), "{out}");
}

#[test]
fn version_1_statistics_are_added_to() {
    let home = Home::new();
    let path = home.mods_folder().with_file_name("statistics.json");
    home.write(&path, include_str!("../fixtures/statistics-v1.json"));
    home.run_with_input(&["play", "--text"], "1\n2\n1\n2\n1\n2\n1\n").ok();
    let mut expected: Value =
        serde_json::from_str(include_str!("../fixtures/statistics-v1.json")).unwrap();
    expected["games"]["classic"]["rounds"] = json!(3);
    expected["last_opponent"] = json!("human");
    assert_eq!(serde_json::from_slice::<Value>(&std::fs::read(path).unwrap()).unwrap(), expected);
}

#[test]
fn a_save_becomes_a_gif_and_is_never_its_target() {
    let home = Home::new();
    home.write("save.json", changed("moves", json!(["1"])));
    assert_eq!(home.run(&["replay", "save.json", "--gif", "out.gif"]).ok(), "");
    assert!(std::fs::read(home.path().join("out.gif")).unwrap().starts_with(b"GIF89a"));
    home.run(&["replay", "save.json", "--gif", "./save.json"]).fails(1, &["the save itself"]);
}

#[test]
fn a_bad_save_is_named_with_its_cause_and_left_as_it_is() {
    let lua =
        |text: &str| changed("sources", json!({ "main": "a.lua", "files": { "a.lua": text } }));
    let home = Home::new();
    for (text, cause) in [
        (String::new(), "damaged"),
        (SAVE[..SAVE.len() / 2].into(), "damaged"),
        ("[".repeat(100_000), "damaged"),
        (changed("format", json!("chess")), "not a Neondrop save"),
        (r#"{ "format": "neondrop-save", "version": 3 }"#.into(), "newer"),
        (changed("round", json!(0)), "damaged"),
        (changed("seats", json!(["human"])), "`seats`"),
        (changed("seats", json!(["human", "wizard"])), "a seat is"),
        (changed("moves", json!(["1", "9"])), "move 2 (`9`) is illegal"),
        (changed("moves", json!(["1 2 3"])), "not one move"),
        (changed("moves", json!(vec!["1"; 20_001])), "20000"),
        (changed("undone", json!(["9"])), "`undone`"),
        (" ".repeat(17 << 20), "16 MiB"),
        (lua("return io.open('x')"), "not available"),
        (lua("while true do end"), "a.lua:1"),
    ] {
        let path = home.write("save.json", &text);
        home.run(&["replay", "save.json", "--json"]).fails(1, &["save.json", cause]);
        assert!(std::fs::read_to_string(path).unwrap() == text);
    }
    home.run(&["replay", "absent.json"]).fails(1, &["absent.json", "cannot be read"]);
    home.run(&["replay", "."]).fails(1, &["not a file"]);
}

#[test]
fn resume_says_when_there_is_nothing_or_only_damage() {
    let home = Home::new();
    home.run(&["resume"]).fails(1, &["no saved match"]);
    let path = home.write(home.mods_folder().with_file_name("saves/match-x.json"), "{");
    home.run(&["resume"]).fails(1, &["match-x.json", "damaged"]);
    assert_eq!(std::fs::read_to_string(path).unwrap(), "{");
}

#[test]
fn play_refuses_what_it_cannot_seat_or_play_before_it_looks_for_a_display() {
    let home = Home::with_mod("return { rows = }");
    for (args, status, cause) in [
        ("trio --seats human,easy", 2, "seats for 3"),
        ("--seats human,wizard", 2, "a seat is"),
        ("--vs hard --seats human,human", 2, "cannot be used with"),
        ("blocks --vs hard", 2, "--seats hard"),
        ("--lang xx", 2, "de, en, es, fr, it, pt"),
        ("tetra --vs perfect", 1, "by chance"),
        ("cascade --vs perfect", 1, "has used chance"),
        ("--moves 1111111", 1, "column 1 is full"),
        ("my.lua", 1, "my.lua:1"),
    ] {
        let args: Vec<_> = ["play"].into_iter().chain(args.split(' ')).collect();
        home.run(&args).fails(status, &[cause]);
    }
}

#[test]
fn a_save_can_stand_for_its_rules_and_is_then_never_an_output() {
    let home = Home::new();
    let rules = json!({ "main": "a.lua", "files": { "a.lua": "return { columns = 3, rows = 1, win_length = 2 }" } });
    home.write("save.json", changed("sources", rules));
    let position = home.position("save.json", "132");
    assert_eq!((&position["board"], &position["winner"]), (&json!(["112"]), &json!(1)));
    std::fs::copy(home.path().join("save.json"), home.path().join("download")).unwrap();
    assert_eq!(home.position("download", "132"), position);
    home.run(&["show", "save.json", "--png", "./save.json"]).fails(1, &["the save itself"]);
}
