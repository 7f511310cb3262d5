use super::user::*;
use crate::store::{OwnResults, ProgressChange, ProgressFile};

/// The first player wins with column 1 and loses with column 2.
const COIN: &str = "return { on_move = function(game, move) game:finish(move.column) end, columns = 2, win_length = false }";

fn against_easy(home: &Home) -> User {
    home.play(&Provenance::OwnFile(home.write("my.lua", COIN)), "human,easy")
}

fn counts(home: &Home) -> OwnResults {
    home.progress().games.into_values().next().unwrap().against["easy"]
}

#[test]
fn two_windows_add_up_and_only_the_first_result_of_a_round_counts() {
    let home = Home::new();
    let mut first = against_easy(&home);
    let mut second = home.play(&first.open().provenance, "human,easy");
    first.press("1 up 1");
    first.flush();
    second.press("2 u 1 up 1");
    second.flush();
    assert_eq!(
        counts(&home),
        OwnResults { wins: 3, draws: 0, losses: 1, streak: 1, best_streak: 2 }
    );
    first.menu("Statistics");
    assert!(first.sees("Easy") && first.sees("4"));
}

#[test]
fn writers_at_the_same_moment_lose_nothing() {
    let home = Home::new();
    let change = ProgressChange::Round { game: "classic".into(), result: None };
    let write_ten = || {
        (0..10).for_each(|_| ProgressFile::new(&home.folders().statistics).apply(&change).unwrap())
    };
    std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(write_ten)));
    assert_eq!(home.progress().games["classic"].rounds, 40);
}

#[test]
fn a_damaged_file_is_kept_aside_and_reported_and_a_newer_one_is_left_alone() {
    let home = Home::new();
    home.write("statistics.damaged-1.json", "earlier");
    home.write("statistics.json", "{ \"version\": 1, \"games\": [");
    let mut player = against_easy(&home);
    assert_has(player.notice(), "kept as statistics.damaged-2.json");
    assert_has(&player.heard.errors[0], "line 1");
    player.press("1");
    player.close();
    let read = |name| std::fs::read_to_string(home.0.path().join(name)).unwrap();
    assert_eq!(read("statistics.damaged-1.json"), "earlier");
    assert!(read("statistics.damaged-2.json").ends_with('['));
    assert_eq!(counts(&home).wins, 1);

    home.write("statistics.json", "{ \"version\": 2 }");
    let mut player = against_easy(&home);
    assert_has(player.notice(), "newer");
    player.press("1");
    player.close();
    assert_eq!(read("statistics.json"), "{ \"version\": 2 }");
}

#[test]
fn the_daily_streak_grows_by_the_day_and_ends_with_a_gap() {
    let mut progress = crate::store::Progress::default();
    for (day, streak) in [(10, 1), (10, 1), (11, 2), (9, 2), (13, 1)] {
        progress.apply(&ProgressChange::DailyPuzzle { day });
        assert_eq!(progress.daily_streak, streak, "{day}");
    }
    assert_eq!([14, 15].map(|day| progress.daily_streak_on(day)), [1, 0]);
}
