//! `best`

use crate::home::Home;

/// Fails once column 7 holds two discs.
pub const FRAGILE: &str =
    "return {\n  on_move = function(game) assert(not game:get(5, 7), 'too high') end,\n}";

/// Runs the command at the end of an error, which must show the same fault.
pub fn repeats_the_fault(home: &Home, error: &str) {
    let command = error.lines().last().unwrap().trim().strip_prefix("neondrop ").unwrap();
    home.run(&command.split(' ').collect::<Vec<_>>()).fails(1, &["my.lua:2", "too high"]);
}

#[test]
fn it_prints_the_move_and_nothing_else() {
    for level in ["easy", "medium", "hard", "perfect"] {
        let run = Home::new().run(&["best", "--moves", "172737", "--level", level]);
        assert_eq!((run.out.as_str(), run.err.as_str()), ("4\n", ""), "{level}");
    }
}

#[test]
fn its_move_is_legal_with_the_rounds_own_seed_however_short_the_time() {
    let home = Home::new();
    for (name, seed) in [("tetra", "3"), ("blocks", "4"), ("powerup", "0")] {
        let mv = home.run(&["best", name, "--seed", seed, "--think-ms", "0"]).ok();
        let legal = &home.run(&["show", name, "--seed", seed, "--json"]).json()["legal"];
        assert!(legal.as_array().unwrap().contains(&mv.trim().into()), "{name}: {mv}");
    }
}

#[test]
fn a_finished_position_has_no_move() {
    for level in ["random", "hard", "perfect"] {
        let run = Home::new().run(&["best", "--moves", "4455667", "--level", level]);
        assert_eq!(run.fails(1, &["the round is over"]).out, "");
    }
}

#[test]
fn a_wrong_level_is_answered_with_the_right_ones() {
    Home::new().run(&["best", "--level", "expert"]).fails(2, &["expert", "easy, medium"]);
    Home::new().run(&["best", "trio", "--level", "perfect"]).fails(1, &["perfect", "two players"]);
}

#[test]
fn a_fault_in_the_search_comes_with_a_command_that_repeats_it() {
    let home = Home::with_mod(FRAGILE);
    let run = home.run(&["best", "my.lua", "--moves", "44", "--think-ms", "100000"]);
    let run = run.fails(1, &["my.lua:2", "too high", "--moves 44"]);
    repeats_the_fault(&home, &run.err);
}

#[test]
fn a_mod_that_gets_stuck_in_the_search_is_named() {
    let stuck = "return { on_move = function(game)
        if game.turn > 1 then string.find(('a'):rep(200), ('a*'):rep(20) .. 'b') end
    end }";
    let run = Home::with_mod(stuck).run(&["best", "my.lua", "--threads", "1"]);
    run.fails(1, &["my.lua:2", "takes too long"]);
}

#[test]
fn json_values_every_legal_move_with_the_best_first() {
    let home = Home::new();
    for (name, level) in [("classic", "hard"), ("popout", "hard"), ("popout", "easy")] {
        let args =
            ["best", name, "--moves", "172737", "--level", level, "--think-ms", "50", "--json"];
        let best = home.run(&args).json();
        let moves = best["moves"].as_array().unwrap();
        assert_eq!(best["move"], "4");
        assert_eq!(moves[0], serde_json::json!({ "move": "4", "value": 1.0, "proved": true }));
        assert_eq!(moves.len(), home.position(name, "172737")["legal"].as_array().unwrap().len());
        assert!(moves.is_sorted_by(|a, b| a["value"].as_f64() >= b["value"].as_f64()));
    }
    home.run(&["best", "--moves", "4455667", "--json"]).fails(1, &["over"]);
}

#[test]
fn at_the_perfect_level_every_value_is_proved() {
    // John Tromp's table gives 4×4 as a draw.
    let home = Home::with_mod("return { columns = 4, rows = 4 }");
    let best =
        home.run(&["best", "my.lua", "--level", "perfect", "--think-ms", "0", "--json"]).json();
    let moves = best["moves"].as_array().unwrap();
    assert_eq!(moves[0]["value"], 0.5);
    assert_eq!(moves.iter().filter(|valued| valued["proved"] == true).count(), 4);
}

#[test]
fn a_fault_in_the_rules_of_a_save_is_repeated_with_that_save() {
    let home = Home::with_mod(FRAGILE);
    home.run_with_input(&["play", "my.lua", "--text"], "7\n").fails(1, &["it is saved"]);
    std::fs::rename(&home.saves("match-")[0], home.path().join("round.json")).unwrap();
    std::fs::remove_file(home.path().join("my.lua")).unwrap();
    let run = home.run(&["best", "round.json", "--moves", "7"]).fails(1, &["show round.json"]);
    repeats_the_fault(&home, &run.err);
}
