//! `simulate`

use crate::best::{FRAGILE, repeats_the_fault};
use crate::home::Home;
use serde_json::{Value, json};

fn simulate(home: &Home, args: &str) -> crate::home::Run {
    home.run(&format!("simulate {args}").split(' ').collect::<Vec<_>>())
}

fn figures(home: &Home, args: &str) -> Value {
    simulate(home, &format!("{args} --json")).json()
}

#[test]
fn random_play_has_the_published_statistics_on_bitboards_and_through_hooks() {
    let home = Home::with_mod("return { on_start = function() end }");
    for (name, games) in [("classic", 400_000.0f64), ("my.lua", 20_000.0)] {
        let figures = figures(&home, &format!("{name} --seats random,random --games {games}"));
        // Each within four standard errors.
        let near = |found: f64, published: f64, deviation: f64| {
            assert!((found - published).abs() < 4.0 * deviation / games.sqrt(), "{name}: {found}");
        };
        let share = |count: &Value| count.as_f64().unwrap() / games;
        near(share(&figures["wins"][0]), 0.5557, 0.5);
        near(share(&figures["wins"][1]), 0.4418, 0.5);
        near(share(&figures["draws"]), 0.0026, 0.051);
        near(figures["mean_length"].as_f64().unwrap(), 21.31, 7.4);
    }
}

#[test]
fn the_figures_depend_on_the_seed_and_not_on_the_threads() {
    let home = Home::new();
    for args in [
        "classic --seats random,random --games 20000",
        "trio --seats medium,easy,random --games 9",
        "tetra --seats medium,easy --games 4 --max-moves 12",
        "cascade --seats easy,medium --games 5",
    ] {
        let one = figures(&home, &format!("{args} --threads 1"));
        assert_eq!(one, figures(&home, &format!("{args} --threads 3")), "{args}");
        let other = figures(&home, &format!("{args} --seed 1"));
        assert_ne!(one["first_moves"], other["first_moves"], "{args}");
    }
}

#[test]
fn json_accounts_for_every_game() {
    // One column: the two sides alternate, and nobody makes a line.
    let home = Home::with_mod("return { columns = 1 }");
    for seats in ["random,random", "easy,hard"] {
        let drawn = figures(&home, &format!("my.lua --games 5 --seats {seats} --max-moves 6"));
        let tally =
            json!({ "games": 5, "wins": [0, 0], "team_wins": [0, 0], "draws": 5, "unfinished": 0 });
        assert!(tally.as_object().unwrap().iter().all(|(key, value)| drawn[key] == *value));
        assert_eq!(drawn["first_moves"], json!({ "1": tally }));
        assert_eq!((&drawn["lengths"], &drawn["mean_length"]), (&json!({ "6": 5 }), &json!(6.0)));
        let cut = figures(&home, &format!("my.lua --games 5 --seats {seats} --max-moves 5"));
        assert_eq!((&cut["draws"], &cut["unfinished"]), (&json!(0), &json!(5)));
    }
}

#[test]
fn the_text_has_intervals_lengths_first_moves_and_a_verdict() {
    let home = Home::with_mod("return { win_length = 2 }");
    let run = simulate(&home, "my.lua --games 100");
    assert_eq!(run.err, "");
    for part in ["100.0%   96.3–100.0%", "3.0 moves on average", "█", "First move"] {
        assert!(run.out.contains(part), "no {part:?} in:\n{}", run.out);
    }
    let verdict = "The game is unbalanced: player 1 wins 100.0% of the decided games";
    assert!(run.out.lines().last().unwrap().starts_with(verdict), "{}", run.out);
}

#[test]
fn the_verdict_fits_the_figures() {
    let toss = "on_move = function(game) game:finish(game:random(game.players)) end";
    for (keys, args, verdict) in [
        (toss, "--games 4000 --seats random,random", "looks balanced"),
        (toss, "--games 6", "too few games"),
        (toss, "--games 50 --seats easy,random", "The levels differ"),
        ("columns = 1", "--games 9", "100.0% of the games have no winner"),
        ("players = 1", "--games 3", "wins 100.0% of its games"),
        ("on_start = function(game) game:finish(2) end", "--games 90", "player 2 wins 100.0%"),
    ] {
        let out =
            simulate(&Home::with_mod(&format!("return {{ {keys} }}")), &format!("my.lua {args}"));
        assert!(out.out.contains(verdict), "no {verdict:?} in:\n{}{}", out.out, out.err);
    }
}

#[test]
fn wrong_seats_get_clear_messages() {
    let home = Home::new();
    simulate(&home, "trio --seats easy,hard").fails(2, &["2 seats", "3 players"]);
    simulate(&home, "--seats human,easy").fails(2, &["human", "easy, medium"]);
    simulate(&home, "tetra --seats perfect,easy").fails(1, &["perfect", "deal pieces"]);
    simulate(&home, "cascade --seats perfect,easy").fails(1, &["has used chance"]);
    simulate(&home, "--games 0").fails(2, &["--games"]);
}

#[test]
fn a_fault_is_the_same_on_any_threads_and_can_be_repeated() {
    let home = Home::with_mod(FRAGILE);
    for seats in ["random,random", "medium,easy"] {
        let error = |threads| {
            let run = simulate(&home, &format!("my.lua --seats {seats} --threads {threads}"));
            run.fails(1, &["my.lua:2", "too high"]).err
        };
        assert_eq!(error(1), error(4));
        repeats_the_fault(&home, &error(2));
    }
}

#[test]
fn seconds_ends_a_run_that_would_go_on_and_counts_only_whole_games() {
    let home = Home::with_mod("return { win_length = false }");
    let run = |args: &[&str]| home.run(&[&["simulate", "--json"], args].concat()).json();
    let report = run(&["my.lua", "--seats", "random,random", "--seconds", "0.3"]);
    assert_eq!(report["draws"], report["games"]);
    assert_eq!(report["unfinished"], 0);
    assert_eq!(run(&["--seats", "random,random", "--games", "5", "--seconds", "100"])["games"], 5);

    // The solver would need years for the first move on this board.
    home.write("my.lua", "return { columns = 10, rows = 10 }");
    let report = run(&["my.lua", "--seats", "perfect,perfect", "--seconds", "0.2"]);
    assert_eq!(report["games"], 0);
    assert_eq!(report["balance"], "No game was finished in that time.");
    for wrong in ["0", "nan", "1e9", "soon"] {
        home.run(&["simulate", "--seconds", wrong]).fails(2, &["above 0"]);
    }
}

#[test]
fn the_mean_of_a_variable_counts_a_game_without_it_as_zero() {
    let home = Home::with_mod(
        "return { on_move = function(game, move)
           game:set_var('always', 3) game:set_var('word', 'no number')
           if move.column == 1 then game:set_var('left', 10) end
           game:finish()
         end }",
    );
    let report = home.run(&["simulate", "my.lua", "--seats", "random,random", "--json"]).json();
    let left = 10.0 * report["first_moves"]["1"]["games"].as_f64().unwrap() / 300.0;
    let means = report["mean_variables"].as_object().unwrap();
    assert_eq!(means.keys().collect::<Vec<_>>(), ["always", "left"]);
    assert_eq!(means["always"], 3.0);
    assert!((means["left"].as_f64().unwrap() - left).abs() < 1e-9);
}
