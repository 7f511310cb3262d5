//! `--set` and `--first`, and the fields and commands that came with kinds and teams.

use crate::home::{Home, PROJECT};
use serde_json::json;

fn run(home: &Home, line: &str) -> crate::home::Run {
    home.run(&line.split(' ').collect::<Vec<_>>())
}

#[test]
fn set_works_wherever_a_command_takes_a_mod() {
    let home = Home::new();
    let small = "custom --set columns=4 --set rows=4";
    assert_eq!(
        run(&home, &format!("show {small} --json")).json()["legal"],
        json!(["1", "2", "3", "4"])
    );
    assert_eq!(
        run(&home, &format!("count {small} --plies 2 --json")).json()["plies"],
        json!([1, 4, 16])
    );
    assert_eq!(run(&home, &format!("best {small} --moves 121212")).ok().trim(), "1");
    // Four by four is a draw, as John Tromp's table of small boards has it.
    assert_eq!(run(&home, &format!("solve {small} --json")).json()["score"], 0);
    let trio =
        run(&home, "simulate custom --set players=3 --seats random,random,random --games 5 --json")
            .json();
    assert_eq!(trio["wins"].as_array().unwrap().len(), 3);
    run(&home, "check custom --set columns=1000").fails(1, &["`columns` cannot be `1000`"]);

    run(&home, &format!("pack {small} --output packed.lua")).ok();
    assert_eq!(run(&home, "show packed.lua --json").json()["columns"], 4);
    assert_eq!(run(&home, "show packed.lua --set columns=5 --json").json()["columns"], 5);
}

#[test]
fn a_wrong_option_is_refused_with_the_reason() {
    let home = Home::new();
    run(&home, "show gomoku --set sise=9")
        .fails(1, &["gomoku.lua", "no option named `sise`", "did you mean `size`?"]);
    run(&home, "show gomoku --set opening=swop").fails(1, &["free, swap", "did you mean `swap`?"]);
    home.write("slip.lua", "return { options = { { name = 'size', choices = { 5 } } },\n configure = function(o) return { rows = o.sise } end }");
    run(&home, "show slip.lua").fails(1, &["slip.lua:2", "did you mean `size`?"]);
    run(&home, "show classic --set size=9").fails(1, &["this mod has no options"]);
    run(&home, "show gomoku --set size").fails(2, &["size=9"]);
    run(&home, "show custom --set columns=3 --set rows=3")
        .fails(1, &["`win_length` is 4", "columns=3, rows=3"]);
}

#[test]
fn first_picks_the_opener_wherever_a_command_takes_moves() {
    let home = Home::new();
    assert_eq!(run(&home, "show --first 2 --moves 1212121 --json").json()["winners"], json!([2]));
    assert!(run(&home, "show --first 2 --moves 4 --trace").ok().contains("Move 1, by player 2"));
    assert_eq!(run(&home, "best --first 2 --moves 121212").ok().trim(), "1");
    let scores = [1, 2].map(|first| {
        run(&home, &format!("solve --first {first} --moves 121212 --json")).json()["score"].clone()
    });
    assert_eq!(scores, [18, 18]);
    run(&home, "show --first 3").fails(2, &["from 1 to 2"]);
    run(&home, "play --first 3").fails(2, &["from 1 to 2"]);
}

#[test]
fn a_printed_command_carries_the_options_and_the_opener() {
    let home = Home::with_mod(
        "return { options = { { name = 'word', choices = { 'a', 'two words' } } },
           on_move = function(game) if game.options.word ~= 'a' then error('oops') end end }",
    );
    let failed = home.run(&["best", "my.lua", "--first", "2", "--set", "word=two words"]);
    failed.fails(1, &["--first 2 --set 'word=two words'"]);
}

#[test]
fn json_tells_kinds_from_owners_and_gives_the_winning_team() {
    let home = Home::with_mod(
        "return { columns = 2, rows = 2, win_length = 2, players = 3, teams = { { 3, 2 }, { 1 } },
           kinds = { { name = 'red', mark = 'r' } }, connect = { by = 'kind' },
           pieces = { { name = 'dot', kinds = { 'red' } } }, deal = 'bag', preview = 1 }",
    );
    let shown = home.position("my.lua", "1");
    assert_eq!([&shown["piece"], &shown["upcoming"]], [&json!("dot:r"), &json!(["dot:r"])]);
    let shown = home.position("my.lua", "12");
    assert_eq!([&shown["board"], &shown["owners"]], [&json!(["..", "rr"]), &json!(["..", "12"])]);
    assert_eq!([&shown["winner"], &shown["winners"]], [&json!(2), &json!([3, 2])]);
    assert_eq!(shown["lines"], json!([{ "player": 2, "kind": "red", "cells": [[2, 1], [2, 2]] }]));
    let figures = run(&home, "simulate my.lua --games 7 --json").json();
    assert_eq!([&figures["wins"], &figures["team_wins"]], [&json!([0, 7, 0]), &json!([7, 0])]);
}

#[test]
fn tic_tac_toe_has_its_published_number_of_positions() {
    let file = format!("{PROJECT}/tests/rules/contract/noughts.lua");
    assert_eq!(Home::new().run(&["count", &file, "--plies", "9", "--json"]).json()["total"], 5478);
}

#[test]
fn the_computer_plays_for_its_team() {
    // Column 1 holds three discs of one team, so its members win there and the others must block.
    let home = Home::with_mod(
        "return { players = 4, teams = { { 1, 3 }, { 2, 4 } }, connect = { by = 'team' },
           layout = { '1......', '3......', '1.....2' } }",
    );
    for first in 1..=4 {
        assert_eq!(
            run(&home, &format!("best my.lua --level medium --first {first}")).ok().trim(),
            "1"
        );
    }
    // A move that gives the round to a partner is as good as winning it.
    let home = Home::with_mod(
        "return { players = 3, teams = { { 1, 3 }, { 2 } },
           on_move = function(game, move) game:finish(move.column == 6 and 3 or 2) end }",
    );
    for level in ["easy", "medium", "hard"] {
        assert_eq!(run(&home, &format!("best my.lua --level {level}")).ok().trim(), "6");
    }
}
