//! Gives the real window the files that the release's window stored. What it read shows in what it
//! writes back. The last position of every save is checked with the commands, by `replay --json`.

use crate::desktop::{Desktop, eventually};
use crate::record;
use serde_json::Value;

const DATA: &str = ".local/share/neondrop";
const SETTINGS: &str = ".config/neondrop/settings.toml";

fn read_toml(path: &std::path::Path) -> toml::Table {
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

/// Resumes a match, redoes all of its undone moves, and gives the save that this leaves.
fn resume_and_redo(desktop: &Desktop, name: &str) -> Value {
    desktop.home.write(format!("{DATA}/{name}"), record::read(name));
    let window = desktop.open(&["resume"]);
    let redone = eventually(|| {
        window.keys("r");
        let texts = desktop.saves("match-").into_iter().flat_map(std::fs::read_to_string);
        let mut saves = texts.map(|text| serde_json::from_str::<Value>(&text).unwrap());
        saves.find(|save| save["undone"].as_array().is_some_and(Vec::is_empty))
    });
    let redone = redone.unwrap_or_else(|| panic!("{name} was not redone: {}", window.err()));
    window.quit();
    std::fs::remove_dir_all(desktop.home.path().join(DATA)).unwrap();
    redone
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_match_resumes_with_its_seats_tally_seed_and_undone_moves() {
    let desktop = Desktop::new();
    for name in [
        "saves/match-cascade-08960302ecfd.json",
        "saves/match-classic-b1bd63e58d05.json",
        "saves/match-mine-a55e7f590fd1.json",
        "saves/match-popout-48d5824295ba.json",
    ] {
        let recorded: Value = serde_json::from_str(&record::read(name)).unwrap();
        let redone = resume_and_redo(&desktop, name);
        for field in ["seats", "seed", "round", "tally"] {
            assert_eq!(redone[field], recorded[field], "{field} of {name}");
        }
        let mut moves = recorded["moves"].as_array().unwrap().clone();
        moves.extend_from_slice(recorded["undone"].as_array().unwrap());
        assert_eq!(redone["moves"], Value::Array(moves), "{name}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_settings_are_read_and_kept() {
    let desktop = Desktop::new();
    let path = desktop.home.write(SETTINGS, record::read("settings.toml"));
    let window = desktop.open(&["play", "five"]);
    window.wait_for("Cinq");

    // M can only turn the sound on if the window read that it was off.
    window.keys("m");
    let is_unmuted = |settings: &toml::Table| settings["muted"].as_bool() == Some(false);
    let settings = eventually(|| Some(read_toml(&path)).filter(is_unmuted)).expect("the sound on");
    let mut expected = read_toml(&record::path("settings.toml"));
    expected["muted"] = false.into();
    for (key, value) in &expected {
        assert_eq!(settings.get(key), Some(value), "{key}");
    }
    assert_eq!(window.err(), "");
    window.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_best_scores_outlast_a_worse_round_and_a_new_entry() {
    let desktop = Desktop::new();
    let name = "saves/best-scores.toml";
    let path = desktop.home.write(format!("{DATA}/{name}"), record::read(name));
    desktop.home.write(
        "tiny.lua",
        "return { columns = 1, rows = 1, players = 1, win_length = false,
           on_move = function(game) game:add_score(1, 77) end }",
    );
    for (target, prefix) in [("blocks", "round-blocks"), ("tiny.lua", "round-tiny")] {
        let window = desktop.open(&["play", target, "--seed", "3"]);
        window.resize(400, 300);
        window.turn("key Up");
        let ended = eventually(|| {
            window.keys("space");
            desktop.saves(prefix).pop()
        });
        assert!(ended.is_some(), "{}", window.title());
        window.quit();
    }
    let scores = read_toml(&path);
    for (key, score) in &read_toml(&record::path(name)) {
        assert_eq!(scores.get(key), Some(score), "{key}");
    }
    assert!(scores.values().any(|score| score.as_integer() == Some(77)), "{scores}");
}
