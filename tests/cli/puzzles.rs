//! `puzzles`

use crate::best::{FRAGILE, repeats_the_fault};
use crate::home::Home;
use serde_json::Value;
use std::collections::HashSet;
use std::process::Stdio;

fn parsed(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_puzzle_is_a_win_of_its_length_by_solve_and_its_solution_wins() {
    let home =
        Home::with_mod("local mod = require('popout') mod.columns, mod.rows = 4, 4 return mod");
    for name in ["classic", "my.lua"] {
        let puzzles = parsed(&home.run(&["puzzles", name, "--count", "3", "--json"]).ok());
        assert_eq!(puzzles.len(), 3);
        for puzzle in puzzles {
            let moves = puzzle["moves"].as_str().unwrap();
            let solution = puzzle["solution"].as_array().unwrap();
            assert_eq!(puzzle["plies"], solution.len());
            assert!((3..=15).contains(&solution.len()));
            let played = if moves.contains(',') { moves.split(',').count() } else { moves.len() };
            let mover = &home.position(name, moves)["player"];
            let solved = home.run(&["solve", name, "--moves", moves, "--json"]).json();
            assert_eq!(
                (&solved["winner"], &solved["ends_at"]),
                (mover, &(played + solution.len()).into())
            );
            let solution: Vec<_> = solution.iter().map(|mv| mv.as_str().unwrap()).collect();
            let whole = format!("{moves},{}", solution.join(","));
            assert_eq!(&home.position(name, &whole)["winner"], mover);
        }
    }
}

#[test]
fn the_seed_fixes_the_series_and_plies_fixes_the_length() {
    let home = Home::new();
    let run =
        |count, seed| home.run(&["puzzles", "--plies", "5", "--count", count, "--seed", seed]).ok();
    let three = run("3", "7");
    assert_eq!(three.matches("win in 5: ").count(), 3, "{three}");
    assert!(run("5", "7").starts_with(&three));
    assert_ne!(run("3", "8"), three);
}

#[test]
fn too_few_are_printed_once_each_and_then_it_fails() {
    let home = Home::with_mod("return { columns = 4, rows = 2, win_length = 3 }");
    let run = home.run(&["puzzles", "my.lua", "--count", "9999", "--seconds", "1", "--json"]);
    let run = run.fails(1, &["found only", "of 9999"]);
    let puzzles = parsed(&run.out);
    assert!(run.err.contains(&format!("only {} of", puzzles.len())), "{}", run.err);
    let board = |puzzle: &Value| {
        home.position("my.lua", puzzle["moves"].as_str().unwrap())["board"].to_string()
    };
    assert_eq!(puzzles.iter().map(board).collect::<HashSet<_>>().len(), puzzles.len());
    assert!(!puzzles.is_empty());
}

#[test]
fn what_solve_refuses_is_refused_with_the_reason() {
    let home = Home::with_mod("return { on_move = function(game) game:random(2) end }");
    home.run(&["puzzles", "trio"]).fails(1, &["no puzzles", "two players"]);
    home.run(&["puzzles", "tetra"]).fails(1, &["no puzzles", "deal pieces by chance"]);
    home.run(&["puzzles", "my.lua"]).fails(1, &["no puzzles", "used chance"]);
}

#[test]
fn a_number_out_of_range_is_wrong_usage() {
    for (flag, value) in [
        ("--count", "0"),
        ("--seconds", "0"),
        ("--plies", "2"),
        ("--plies", "9-5"),
        ("--plies", "3-"),
    ] {
        Home::new().run(&["puzzles", flag, value]).fails(2, &[flag]);
    }
}

#[test]
fn a_fault_in_the_search_comes_with_a_command_that_repeats_it() {
    let home = Home::with_mod(FRAGILE);
    repeats_the_fault(&home, &home.run(&["puzzles", "my.lua"]).fails(1, &["too high"]).err);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let home = Home::new();
    let mut command = home.command(&["puzzles", "--count", "1000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
