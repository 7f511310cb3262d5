//! `review`

use crate::best::{FRAGILE, repeats_the_fault};
use crate::home::{Home, PROJECT};
use serde_json::{Value, json};

fn verdicts(review: &Value) -> Vec<&str> {
    let moves = review["moves"].as_array().unwrap();
    moves.iter().map(|judged| judged["verdict"].as_str().unwrap()).collect()
}

#[test]
fn the_key_move_is_the_block_that_the_loser_missed() {
    let home = Home::new();
    for (moves, number, played, player, better) in
        [("443554216434", 11, "3", 1, "4"), ("4444433532363", 12, "6", 2, "3")]
    {
        let review = home.run(&["review", "--moves", moves, "--json"]).json();
        assert_eq!(review["key_move"], number);
        assert_eq!(verdicts(&review).len(), moves.len());
        let expected = json!({
            "number": number, "move": played, "player": player, "verdict": "missed_block",
            "better": better,
        });
        assert_eq!(review["moves"][number - 1], expected);
    }
}

#[test]
fn the_text_has_the_key_moves_sentence_and_each_accuracy() {
    let home = Home::with_mod("return { columns = 4, rows = 4 }");
    let text = home.run(&["review", "my.lua", "--moves", "12121232"]).ok();
    assert!(text.contains("Move 7: Glouton (1) played 3, a missed win. Better was 1."), "{text}");
    assert!(text.contains("move 7. Glouton (1) played 3, but 1 would have won at once."), "{text}");
    assert!(text.ends_with("Accuracy: Glouton (1) 75%, Fantôme (2) 75%.\n"), "{text}");
}

#[test]
fn a_round_with_no_error_has_no_key_move() {
    let home = Home::with_mod("return { columns = 2, rows = 3, win_length = 3 }");
    let review = home.run(&["review", "my.lua", "--moves", "112122", "--json"]).json();
    assert_eq!((verdicts(&review), &review["key_move"]), (vec!["good"; 6], &Value::Null));
    assert_eq!(review["moves"][0]["better"], Value::Null);
    assert!(home.run(&["review", "my.lua", "--moves", ""]).ok().contains("no move"));
}

#[test]
fn it_takes_the_opener_the_options_and_the_seed() {
    let home = Home::with_mod(
        "return {
            api = 2, rows = 2, win_length = 3,
            options = { { name = 'width', choices = { 3, 4 } } },
            configure = function(options) return { columns = options.width } end,
            on_turn_end = function(game) game:set_next(game:random(2)) end,
        }",
    );
    for seed in ["1", "2", "3", "4"] {
        let round = ["my.lua", "--set", "width=4", "--first", "2", "--seed", seed, "--json"];
        let shown = home.run(&[&["show", "--moves", "4"], &round[..]].concat()).json();
        let review = home.run(&[&["review", "--moves", "44"], &round[..]].concat()).json();
        assert_eq!(review["moves"][0]["player"], 2);
        assert_eq!(review["moves"][1]["player"], shown["player"]);
    }
}

#[test]
fn a_save_is_reviewed_as_its_moves_are() {
    let home = Home::new();
    let path = format!("{PROJECT}/tests/release/saves/round-mine-14cbd94cb97f.json");
    let save: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let moves = save["moves"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap());
    let moves = moves.collect::<Vec<_>>().join(",");
    let review = home.run(&["review", &path, "--json"]).json();
    assert!(!verdicts(&review).is_empty());
    let seed = save["seed"].to_string().replace('"', "");
    let args = ["review", &path, "--moves", &moves, "--seed", &seed, "--json"];
    assert_eq!(review, home.run(&args).json());
    home.run(&["review", &path, "--first", "2"]).fails(2, &["--first", "--moves"]);
}

#[test]
fn bad_input_is_explained() {
    let home = Home::new();
    home.run(&["review"]).fails(2, &["--moves"]);
    home.run(&["review", "popout"]).fails(2, &["--moves", "save"]);
    home.run(&["review", "--moves", "4444444"]).fails(1, &["move 7", "column 4 is full"]);
    home.write("broken.json", "{");
    home.run(&["review", "broken.json"]).fails(1, &["broken.json"]);
}

#[test]
fn a_fault_in_the_search_comes_with_a_command_that_repeats_it() {
    let home = Home::with_mod(FRAGILE);
    for moves in ["44", "74"] {
        let run = home.run(&["review", "my.lua", "--moves", moves]);
        repeats_the_fault(&home, &run.fails(1, &["my.lua:2", "too high"]).err);
    }
}

#[test]
fn slow_hooks_get_less_search() {
    // Printing counts the calls, and keeps the cache of hooks from answering for them.
    let home = Home::with_mod(
        "return { on_move = function(game)
            print('call', game.turn, #game:lines())
            for _ = 1, 2000000 do end
        end }",
    );
    let run = home.run(&["review", "my.lua", "--moves", "1212131", "--json"]);
    let calls = run.err.matches("call").count();
    assert!((7..400).contains(&calls), "{calls}");
    assert_eq!(run.json()["key_move"], 6);
}
