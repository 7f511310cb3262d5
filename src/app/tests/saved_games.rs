use super::user::*;
use crate::store::{SaveFolder, SavedMatch};

fn listed(home: &Home) -> Vec<SavedMatch> {
    SavedMatch::all_in(&SaveFolder::new(&home.folders().saves))
}

/// A classic match of two rounds, and then an open match of Pop Out.
fn with_two_matches(home: &Home) -> User {
    let mut player = home.classic();
    player.digits("1212121");
    player.press("up");
    player.digits("4455667");
    player.press("up");
    player.close();
    let mut player = home.play(&Provenance::Bundled("popout"), "human,human");
    player.digits("1");
    player.menu("Saved games");
    player
}

#[test]
fn a_match_is_one_entry_that_holds_its_rounds() {
    let home = Home::new();
    let mut player = with_two_matches(&home);
    let rounds: Vec<_> = listed(&home).iter().map(|saved| saved.rounds().count()).collect();
    assert_eq!(rounds, [0, 2]);
    assert!(player.sees("2–0"));
    player.press("down enter");
    assert!(player.sees("Round 1 · Glouton won") && player.sees("Round 2 · Glouton won"));
    player.press("end enter end");
    assert_eq!(player.replay().shown().play.record().moves.join(""), "1212121");
}

#[test]
fn a_round_with_no_move_writes_nothing() {
    let home = Home::new();
    let mut player = home.classic();
    player.menu("Restart the round");
    player.menu("Restart the round");
    player.menu("New match");
    player.press("enter left");
    player.close();
    assert_eq!(listed(&home), []);
}

#[test]
fn a_match_can_be_named_and_found_by_its_name_or_its_game() {
    let home = Home::new();
    let mut player = with_two_matches(&home);
    player.press("down enter down enter");
    player.type_text("The Final");
    player.press("enter");
    assert!(player.sees("The Final · 2–0") && player.sees("move 2"));
    assert_eq!(listed(&home)[1].title, "The Final");
    player.press("home down enter");
    player.type_text("fiNAL");
    player.press("enter");
    assert!(player.sees("The Final") && !player.sees("move 2"));
    player.press("enter delete enter left");
    assert!(!player.sees("The Final") && player.sees("move 2"));
}

#[test]
fn a_match_is_deleted_only_when_asked_twice_and_never_while_it_is_open() {
    let home = Home::new();
    let mut player = with_two_matches(&home);
    player.press("enter down down enter enter");
    assert!(player.sees("This match is open"));
    player.press("esc down enter down down enter up down enter");
    assert_eq!(listed(&home).len(), 2);
    player.press("enter");
    let games: Vec<_> = listed(&home).iter().map(|saved| saved.game().to_owned()).collect();
    assert_eq!(games, ["popout"]);
    assert!(home.saves(SaveKind::Round).is_empty() && !player.sees("2–0"));
}

#[test]
fn a_timed_game_is_listed_with_no_score_and_the_filter_has_its_name() {
    let home = Home::new();
    let mut player = home.with_mod("return { name = 'Race', players = 1, hud = { timer = true } }");
    player.digits("12");
    player.menu("Saved games");
    assert!(player.sees("Race · move 3"));
    player.press("right");
    assert!(player.sees("Race") && !player.sees("my"));
}
