//! `show`, the notation, and what all commands have in common.

use crate::home::{Home, Run};
use serde_json::json;

#[test]
fn json_has_the_documented_fields() {
    let expected = json!({
        "columns": 7, "rows": 6,
        "board": [".......", ".......", ".......", ".......", "...222.", "...1111"],
        "over": true, "winner": 1, "player": null, "piece": null,
        "lines": [{ "player": 1, "cells": [[6, 4], [6, 5], [6, 6], [6, 7]] }],
        "legal": [], "scores": [0, 0], "upcoming": [], "variables": {},
        "owners": [".......", ".......", ".......", ".......", "...222.", "...1111"],
        "held": null, "winners": [1]
    });
    assert_eq!(Home::new().run(&["show", "--moves", "4455667", "--json"]).json(), expected);
}

#[test]
fn json_gives_the_preview_and_each_variable_in_its_own_type() {
    let home = Home::with_mod(
        "return { deal = 'bag', preview = 2, on_start = function(game)
           game:set_var('n', -3) game:set_var('yes', true) game:set_var('text', 'é\"')
         end }",
    );
    let position = home.position("my.lua", "");
    assert_eq!(position["upcoming"], json!(["disc", "disc"]));
    assert_eq!(position["variables"], json!({ "n": -3, "yes": true, "text": "é\"" }));
}

#[test]
fn text_marks_the_line_and_names_the_winner_without_colour() {
    let out = Home::new().run(&["show", "--moves", "4455667"]).ok();
    assert!(out.contains(" .  .  . [1][1][1][1]\n") && out.contains("Glouton (1) wins."), "{out}");
    assert!(!out.contains('\u{1b}'));
}

#[test]
fn moves_may_be_a_run_of_digits_or_separated() {
    let home = Home::new();
    for moves in ["4 4 5 3", "4,4,5,3", " 44, 53 ", "disc:4 4r1\n5\t3"] {
        assert_eq!(home.position("classic", moves), home.position("classic", "4453"), "{moves}");
    }
}

#[test]
fn past_nine_columns_digits_make_one_number() {
    let home = Home::with_mod("return { columns = 12, rows = 1 }");
    assert_eq!(home.position("my.lua", "12 1")["board"], json!(["2..........1"]));
}

#[test]
fn an_illegal_move_is_named_with_its_place_and_reason() {
    let home = Home::new();
    for (name, moves, words) in [
        ("classic", "4444444", ["move 7", "`4`", "column 4 is full"]),
        ("classic", "48", ["move 2", "`8`", "from 1 to 7"]),
        ("classic", "0", ["move 1", "`0`", "from 1 to 7"]),
        ("classic", "44556671", ["move 8", "`1`", "over"]),
        ("classic", "4 pop:4", ["move 2", "`pop:4`", "no piece or action"]),
        ("classic", "4r2", ["move 1", "`4r2`", "no such rotation"]),
        ("classic", "4@6", ["move 1", "`4@6`", "steered"]),
        ("classic", "4?", ["move 1", "`4?`", "[name:]column"]),
        ("popout", "4 pop:4", ["move 2", "`pop:4`", "do not allow"]),
        ("popout", "pop", ["move 1", "`pop`", "needs a column"]),
        ("popout", "draw:1", ["move 1", "`draw:1`", "not aimed"]),
        ("powerup", "anvil:1 2 anvil:1", ["move 3", "`anvil:1`", "out of stock"]),
        ("blocks", "4453", ["move 1", "`4453`", "separated by spaces"]),
        ("blocks", "1@3", ["move 1", "`1@3`", "cannot reach"]),
    ] {
        let run = home.run(&["show", name, "--moves", moves]).fails(1, &words);
        assert_eq!(run.out, "");
    }
}

#[test]
fn the_last_cell_can_win() {
    let end = Home::new().position("classic", "211131416572345677654327654322345677654321");
    assert_eq!((&end["winner"], &end["over"]), (&json!(2), &json!(true)));
    assert!(!end["board"].to_string().contains('.'));
}

#[test]
fn a_picture_has_the_size_asked_for() {
    let home = Home::new();
    home.run(&["show", "--png", "a.png", "--size", "320x200"]).ok();
    let file = std::fs::read(home.path().join("a.png")).unwrap();
    let reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    assert_eq!(reader.info().size(), (320, 200));
    home.run(&["show", "--png", "missing/a.png"]).fails(1, &["cannot write missing/a.png"]);
}

#[test]
fn wrong_usage_exits_with_2() {
    let home = Home::new();
    for args in [
        &["show", "--size", "0x5"][..],
        &["show", "--size", "99999x99999"],
        &["show", "--seed", "many"],
        &["show", "--lang", "tlh"],
        &["check"],
        &["dance"],
    ] {
        home.run(args).fails(2, &["error"]);
    }
}

#[test]
fn help_has_examples_and_the_version_is_the_crates() {
    let home = Home::new();
    assert!(home.run(&["--help"]).ok().contains("Examples:"));
    assert_eq!(home.run(&["--version"]).ok(), format!("neondrop {}\n", env!("CARGO_PKG_VERSION")));
    assert!(home.run(&["completions", "bash"]).ok().contains("--moves"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = home.command(&["list"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_mods_text_cannot_command_the_terminal() {
    let home = Home::with_mod(r#"print("\27[2J") return { players = { { name = "\27]0;x\7" } } }"#);
    let mut command = home.command(&["show", "my.lua", "--moves", "\u{1b}[2J"]);
    command.env("CLICOLOR_FORCE", "1");
    assert!(!Run::of(command, "").fails(1, &["illegal"]).err.contains("\u{1b}[2J"));
    assert!(!home.run(&["show", "my.lua"]).ok().contains(['\u{1b}', '\u{7}']));
}

#[test]
fn text_gives_the_variables_and_the_reason_for_a_draw() {
    let home = Home::with_mod("return { columns = 2, rows = 1, win_length = 2 }");
    assert!(home.run(&["show", "my.lua", "--moves", "12"]).ok().contains("(1) has no legal move"));
    let out = home.run(&["show", "powerup", "--moves", "wall:1"]).ok();
    assert!(out.contains(r#"Variables: owed = "wall""#), "{out}");
}

#[test]
fn text_gives_the_stock_the_last_message_and_the_preview() {
    let home = Home::with_mod(
        "return { deal = 'bag', preview = 2, pieces = { { name = 'gem', stock = 5 } },
           on_move = function(game) game:say('Nice') end }",
    );
    let out = home.run(&["show", "my.lua", "--moves", "4"]).ok();
    let expected = "Stock of Glouton (1): gem 4\nStock of Fantôme (2): gem 5\n\
                    Last message: Nice\nNext: gem, gem\n";
    assert!(out.contains(expected), "{out}");
}

#[test]
fn json_escapes_every_character_that_a_terminal_obeys() {
    let home = Home::with_mod(
        r#"return { on_start = function(game) game:set_var("v", "\u{9b}2J\127\u{202e}") end }"#,
    );
    assert!(home.run(&["show", "my.lua", "--json"]).ok().contains(r"\u009b2J\u007f\u202e"));
    assert_eq!(home.position("my.lua", "")["variables"]["v"], "\u{9b}2J\u{7f}\u{202e}");
}
