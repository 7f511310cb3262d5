//! `solve` and `book`. The scores of named positions are from Pascal Pons's benchmark.

use crate::home::Home;
use serde_json::json;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

const SCORED: &str = "\
2252576253462244111563365343671351441 -1
7422341735647741166133573473242566 1
23163416124767223154467471272416755633 0
5554224333234511764415115 4
5455174361263362 -1
6146 18
";

fn board(columns: u8, rows: u8) -> Home {
    Home::with_mod(&format!("return {{ columns = {columns}, rows = {rows} }}"))
}

#[test]
fn json_gives_the_score_the_winner_and_the_last_ply() {
    let solved = |home: Home, name| home.run(&["solve", name, "--json"]).json();
    assert_eq!(solved(Home::new(), "classic"), json!({ "score": 1, "winner": 1, "ends_at": 41 }));
    assert_eq!(solved(board(6, 4), "my.lua"), json!({ "score": -1, "winner": 2, "ends_at": 24 }));
    assert_eq!(solved(board(4, 4), "my.lua"), json!({ "score": 0, "winner": null, "ends_at": 16 }));
}

#[test]
fn all_scores_each_move() {
    let moves = json!({ "1": -2, "2": -1, "3": 0, "4": 1, "5": 0, "6": -1, "7": -2 });
    let home = Home::new();
    assert_eq!(home.run(&["solve", "--all", "--json"]).json()["moves"], moves);
    let text = home.run(&["solve", "--all"]).ok();
    assert!(text.starts_with("Score 1 for Glouton (1) to move: Glouton (1) wins on ply 41.\n"));
    assert!(text.contains("\n   2     -1  Fantôme (2) wins on ply 42\n"), "{text}");
}

#[test]
fn the_last_cell_can_win() {
    let moves = "21113141657234567765432765432234567765432";
    let solved = Home::new().run(&["solve", "--moves", moves, "--all", "--json"]).json();
    assert_eq!(solved, json!({ "score": 1, "winner": 2, "ends_at": 42, "moves": { "1": 1 } }));
    let line = Home::new().run_with_input(&["solve", "--batch", "--all"], moves).ok();
    assert_eq!(line, format!("{moves} 1 1 - - - - - -\n"));
}

#[test]
fn a_wide_board_takes_commas() {
    let run = board(12, 7).run_with_input(&["solve", "my.lua", "--batch", "--json"], "10,10,11,11");
    let expected = json!({ "position": "10,10,11,11", "score": 39, "winner": 1, "ends_at": 7 });
    assert_eq!(run.json(), expected);
}

#[test]
fn a_batch_reproduces_a_scored_file_however_it_was_saved() {
    let dos = format!("\u{feff}{}", SCORED.replace('\n', "\r\n"));
    let utf16 = dos.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved: [Vec<u8>; 4] = [SCORED.into(), SCORED.trim_end().into(), dos.into(), utf16];
    for (input, threads) in saved.into_iter().zip(["1", "2", "3", "4"]) {
        let args = ["solve", "--batch", "--no-book", "--threads", threads];
        assert_eq!(Home::new().run_with_input(&args, input).ok(), SCORED);
    }
}

#[test]
fn a_bad_line_is_named_and_the_batch_goes_on() {
    let input = format!("48\n4455667\n\n{}\nx\u{1b}y\n6,1,4,6 note\n", "4".repeat(5000));
    let causes = [
        "line 1: move 2 (`8`)",
        "line 2: the game is over",
        "line 4: the position is longer",
        "line 5: move 1",
    ];
    let run = Home::new().run_with_input(&["solve", "--batch"], input).fails(1, &causes);
    assert_eq!(run.out, "\n\n\n\n\n6,1,4,6 18\n");
    assert!(!run.err.contains("line 3") && !run.err.contains('\u{1b}'), "{}", run.err);
}

#[test]
fn a_batch_answers_each_line_before_it_has_the_next() {
    let home = Home::new();
    let mut command = home.command(&["solve", "--batch"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for line in SCORED.lines() {
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), line);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn what_cannot_be_solved_is_refused_with_the_reason() {
    let home = board(12, 12);
    home.run(&["solve", "my.lua"]).fails(1, &["12×12", "at most"]);
    home.run(&["solve", "tetra"]).fails(1, &["deal pieces by chance"]);
    home.run(&["solve", "cascade"]).fails(1, &["has used chance"]);
    home.run(&["solve", "popout", "--max-memory", "1"]).fails(1, &["1 MiB", "--max-memory"]);
    home.run(&["solve", "popout", "--batch", "--all"]).fails(1, &["--batch --all"]);
    home.run(&["solve", "misere", "--moves", "1212121"]).fails(1, &["over"]);
    home.run(&["solve", "trio", "--batch"]).fails(1, &["two players"]);
    home.run(&["solve", "--moves", "4455667"]).fails(1, &["the game is over"]);
    home.run(&["solve", "--moves", "4444444"]).fails(1, &["move 7", "column 4 is full"]);
    home.run(&["solve", "--moves", "4", "--batch"]).fails(2, &["--batch"]);
    home.run(&["solve", "--threads", "0"]).fails(2, &["--threads"]);
}

#[test]
fn book_goes_on_from_its_journal_and_drops_a_torn_line() {
    let home = Home::new();
    let whole = "- 1 4 5000000\n7 2 4 10\n";
    let journal = home.write("work/journal.txt", format!("{whole}2 1"));
    // Three first moves are left, and four replies to the centre, counting mirror images once.
    let out = home.run(&["book", "work", "--positions", "0"]).ok();
    assert_eq!(out, "1 in the book, 2 measured, 7 waiting\n");
    let read = |path| std::fs::read_to_string(path).unwrap();
    assert_eq!(read(home.path().join("work/classic.txt")), "- 1 4\n");
    assert_eq!(read(journal), whole);
}

#[test]
fn book_overwrites_nothing_that_it_cannot_read_or_make_again() {
    let home = Home::new();
    let book = home.write("old/classic.txt", "- 1 4\n");
    home.run(&["book", "old"]).fails(1, &["would be lost"]);
    home.write("old/journal.txt", "- 1 4 9\n48 1 4 9\n");
    home.run(&["book", "old"]).fails(1, &["journal.txt:2"]);
    assert_eq!(std::fs::read_to_string(book).unwrap(), "- 1 4\n");
}

#[test]
fn other_rules_are_scored_by_their_result_and_their_moves_by_their_text() {
    // The first player has two in a row with room on both sides, so column 4 wins three plies later.
    let home = Home::with_mod("return require('popout')");
    let solved = home.run(&["solve", "my.lua", "--moves", "2233", "--json"]).json();
    assert_eq!(solved, serde_json::json!({ "score": 1, "winner": 1, "ends_at": 7 }));

    // After the centre, only a corner holds the draw.
    let noughts = "return { columns = 3, rows = 3, win_length = 3, pieces = { { name = 'mark', aim = 'cell' } } }";
    let home = Home::with_mod(noughts);
    let solved = home.run(&["solve", "my.lua", "--moves", "2@2", "--all", "--json"]).json();
    let moves = serde_json::json!({
        "1@1": 0, "1@2": -1, "1@3": 0, "2@1": -1, "2@3": -1, "3@1": 0, "3@2": -1, "3@3": 0
    });
    assert_eq!(
        solved,
        serde_json::json!({ "score": 0, "winner": null, "ends_at": null, "moves": moves })
    );
    let played =
        home.run(&["simulate", "my.lua", "--seats", "perfect,perfect", "--games", "2", "--json"]);
    assert_eq!(played.json()["draws"], 2);
}

#[test]
fn a_fault_in_an_imagined_move_comes_with_a_command_that_repeats_it() {
    let home = Home::with_mod(
        "return { on_move = function(game) assert(not game:get(4, 4), 'high') end }",
    );
    home.run(&["solve", "my.lua"]).fails(1, &["my.lua:1", "high", "neondrop show my.lua --moves"]);
}

#[test]
fn a_line_of_play_that_outgrows_the_memory_stops_the_search() {
    let home = Home::with_mod(
        "return { columns = 24, rows = 24, win_length = false, pieces = { { name = 's', aim = 'cell' } } }",
    );
    home.run(&["solve", "my.lua", "--max-memory", "2"]).fails(1, &["--max-memory"]);
}
