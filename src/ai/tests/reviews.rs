//! Reviews, against a model that looks one move ahead and one that looks to the end.

use super::support::*;
use crate::ai::*;
use crate::rules::{Chance, Game, Move, Player, Referee, Rulebook, Setup};
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

const SMALL: &str = "columns = 4, rows = 4, win_length = 3";
const TINY: &str = "columns = 4, rows = 3, win_length = 3";

fn try_review(
    round: &TestRound,
    cancel: &AtomicBool,
    report: impl FnMut(&Review),
) -> Result<Review, SearchError> {
    let game_after = |_: &Referee, index: usize| Ok(round.games[index].clone());
    round.computer.review_round(&round.moves, game_after, cancel, report)
}

fn review(round: &TestRound) -> Review {
    try_review(round, &false.into(), |_| {}).unwrap()
}

fn random_round(rules: &Arc<Rulebook>, seed: u64, most_moves: usize) -> TestRound {
    let mut round = TestRound::set_up(rules, &Setup::seeded(seed), "");
    let mut chance = Chance::new(!seed);
    while round.moves.len() < most_moves && !round.game().is_over() {
        let mv = round.computer.referee().random_move(&round.game(), &mut chance).unwrap();
        round.play(mv.unwrap());
    }
    round
}

fn judged(review: &Review, number: usize) -> &JudgedMove {
    review.moves[number - 1].as_ref().unwrap()
}

/// The lit cells, as a person counts rows from the top and columns from the left.
fn lit(threat: &ShownThreat) -> Vec<(u8, u8)> {
    threat.cells.iter().map(|cell| (cell.row.number(), cell.column.number())).collect()
}

/// The model of the two verdicts that one move of foresight gives.
struct OneMoveModel<'a>(&'a Referee);

impl OneMoveModel<'_> {
    fn after(&self, game: &Game, mv: Move) -> Game {
        self.0.play(game, mv).unwrap().game
    }

    fn are_partners(&self, one: Player, other: Player) -> bool {
        self.0.rules().teams.of(one).contains(&other)
    }

    fn wins(&self, game: &Game, mv: Move) -> bool {
        self.after(game, mv).winner().is_some_and(|winner| self.are_partners(winner, game.player()))
    }

    fn can_win(&self, game: &Game) -> bool {
        !game.is_over() && self.0.legal(game).unwrap().iter().any(|&mv| self.wins(game, mv))
    }

    fn exposes(&self, game: &Game, mv: Move) -> bool {
        let after = self.after(game, mv);
        !self.are_partners(after.player(), game.player()) && self.can_win(&after)
    }

    fn is_safe(&self, game: &Game, mv: Move) -> bool {
        !self.exposes(game, mv) && (self.after(game, mv).winner().is_none() || self.wins(game, mv))
    }

    fn verdict(&self, game: &Game, played: Move) -> Option<Verdict> {
        if !self.wins(game, played) && self.can_win(game) {
            return Some(Verdict::MissedWin);
        }
        let has_safe_move = || self.0.legal(game).unwrap().iter().any(|&mv| self.is_safe(game, mv));
        (self.exposes(game, played) && has_safe_move()).then_some(Verdict::MissedBlock)
    }
}

#[test]
fn missed_wins_and_blocks_are_those_of_a_one_move_model() {
    let mut counts = HashMap::new();
    for (base, keys, rounds) in [
        ("classic", SMALL.to_owned(), 12),
        ("classic", String::new(), 1),
        ("classic", format!("{SMALL}, players = 3"), 4),
        ("classic", format!("{SMALL}, players = 4, teams = {{ {{ 1, 3 }}, {{ 2, 4 }} }}"), 3),
        ("classic", format!("{SMALL}, players = 4, teams = {{ {{ 1, 2 }}, {{ 3, 4 }} }}"), 3),
        ("classic", format!("{SMALL}, players = 1"), 4),
        ("classic", format!("{SMALL}, {EXTRA_TURN}"), 6),
        ("misere", TINY.to_owned(), 4),
        ("popout", SMALL.to_owned(), 3),
        ("tetra", String::new(), 1),
    ] {
        let rules = rules(base, &keys);
        for seed in 0..rounds {
            let round = random_round(&rules, seed, 30);
            let model = OneMoveModel(round.computer.referee());
            let review = review(&round);
            let case = format!("{base} {keys}: {}", rules.write_moves(round.moves.clone()));
            let mut last_by_a_non_winner = None;
            for (index, (game, &played)) in round.games.iter().zip(&round.moves).enumerate() {
                let judged = judged(&review, index + 1);
                let expected = model.verdict(game, played);
                let is_oversight =
                    matches!(judged.verdict, Verdict::MissedWin | Verdict::MissedBlock);
                assert_eq!(is_oversight.then_some(judged.verdict), expected, "{case} at {index}");
                assert_eq!((judged.player, judged.played), (game.player(), played));
                assert_eq!(judged.better.is_none(), judged.verdict == Verdict::Good, "{case}");
                assert_ne!(judged.better, Some(played), "{case}");
                match expected {
                    Some(Verdict::MissedWin) => assert!(model.wins(game, judged.better.unwrap())),
                    Some(_) => assert!(model.is_safe(game, judged.better.unwrap()), "{case}"),
                    None => continue,
                }
                *counts.entry(judged.verdict).or_insert(0) += 1;
                if !round.game().winners(&rules).contains(&game.player()) {
                    last_by_a_non_winner = Some(index);
                }
            }
            let is_all_good = review.moves.iter().flatten().all(|it| it.verdict == Verdict::Good);
            assert_eq!(review.key_move.is_none(), is_all_good, "{case}");
            assert!(
                last_by_a_non_winner.is_none_or(|last| review.key_move == Some(last)),
                "{case}"
            );
        }
    }
    assert!(counts[&Verdict::MissedWin] > 20 && counts[&Verdict::MissedBlock] > 20, "{counts:?}");
}

/// The first player's result under best play, from -1 to 1. No position may repeat.
fn minimax(referee: &Referee, game: &Game, known: &mut HashMap<u128, i8>) -> i8 {
    if game.is_over() {
        return game.winner().map_or(0, |winner| if winner == player(1) { 1 } else { -1 });
    }
    let key = game.digest(referee.rules());
    if let Some(&result) = known.get(&key) {
        return result;
    }
    let legal = referee.legal(game).unwrap().into_iter();
    let results = legal.map(|mv| minimax(referee, &referee.play(game, mv).unwrap().game, known));
    let result = if game.player() == player(1) { results.max() } else { results.min() }.unwrap();
    known.insert(key, result);
    result
}

#[test]
fn in_a_small_game_the_blunders_are_the_moves_that_change_the_result() {
    let mut blunders = 0;
    for (base, keys) in [("classic", ""), ("classic", EXTRA_TURN), ("misere", "")] {
        let rules = rules(base, &format!("{TINY}, {keys}"));
        let mut known = HashMap::new();
        for seed in 0..8 {
            let round = random_round(&rules, seed, 12);
            let review = review(&round);
            for (judged, games) in review.moves.iter().flatten().zip(round.games.windows(2)) {
                let referee = round.computer.referee();
                let before = minimax(referee, &games[0], &mut known);
                let changes_result = before != minimax(referee, &games[1], &mut known);
                match judged.verdict {
                    Verdict::Blunder => assert!(changes_result, "{base} {keys} {seed}"),
                    Verdict::Good | Verdict::Mistake => assert!(!changes_result, "{base} {seed}"),
                    Verdict::MissedBlock | Verdict::MissedWin => continue,
                }
                if let Some(better) = judged.better {
                    let after = referee.play(&games[0], better).unwrap().game;
                    assert_eq!(minimax(referee, &after, &mut known), before);
                }
                blunders += usize::from(changes_result);
            }
        }
    }
    assert!(blunders > 20, "{blunders}");
}

#[test]
fn a_missed_block_is_settled_as_the_key_move_before_any_position_is_valued() {
    let round = TestRound::new(&rules("classic", ""), "443554216434");
    let mut reports = Vec::new();
    let review = try_review(&round, &false.into(), |it| reports.push(it.clone())).unwrap();
    assert!(reports[0].is_key_move_settled() && reports[0].values.iter().all(Option::is_none));
    assert!(reports.iter().all(|report| report.key_move == Some(10)));
    assert_eq!(reports.iter().filter(|report| report.finished).collect::<Vec<_>>(), [&review]);
    let key = judged(&review, 11);
    assert_eq!((key.verdict, round.write(key.better.unwrap())), (Verdict::MissedBlock, "4".into()));
    let threat = key.threat.as_ref().unwrap();
    assert_eq!((threat.player, threat.plies), (player(2), 1));
    assert_eq!(lit(threat), [(2, 4), (3, 4), (4, 4), (5, 4)]);
}

#[test]
fn walking_into_an_open_three_is_the_key_move_and_the_lost_moves_after_it_are_good() {
    for (base, keys) in [("popout", ""), ("classic", ""), ("classic", IDLE_HOOK)] {
        let round = TestRound::new(&rules(base, keys), "4455326");
        let review = review(&round);
        assert_eq!(review.key_move, Some(3), "{base} {keys}");
        let key = judged(&review, 4);
        assert!(["3", "6"].contains(&&*round.write(key.better.unwrap())));
        let threat = key.threat.as_ref().unwrap();
        assert_eq!((threat.player, threat.plies), (player(1), 3));
        assert!([vec![(6, 3)], vec![(6, 6)]].contains(&lit(threat)));
        assert_eq!(judged(&review, 6).verdict, Verdict::Good);
    }
}

#[test]
fn letting_a_short_win_go_shows_that_win() {
    let round = TestRound::new(&rules("popout", ""), "44551");
    let review = review(&round);
    let judged = judged(&review, 5);
    assert_eq!(judged.verdict, Verdict::Mistake);
    let threat = judged.threat.as_ref().unwrap();
    assert_eq!((threat.player, Some(threat.mv), threat.plies), (player(1), judged.better, 3));
}

#[test]
fn accuracy_is_the_share_of_good_moves() {
    // John Tromp's table gives 4×4 as a draw, and the second player holds it until move 6.
    let review = review(&TestRound::new(&rules("classic", "columns = 4, rows = 4"), "1213141"));
    assert_eq!(review.values[0].unwrap().proof, Some(Proof::Draw));
    assert_eq!((review.accuracy(player(1)), review.accuracy(player(2))), (Some(100), Some(66)));
    assert_eq!(review.accuracy(player(3)), None);
}

#[test]
fn a_round_with_no_error_has_no_key_move() {
    let rules = rules("classic", "columns = 2, rows = 3, win_length = 3");
    for moves in ["", "112122"] {
        let review = review(&TestRound::new(&rules, moves));
        assert_eq!((review.key_move, review.is_key_move_settled()), (None, true));
    }
}

#[test]
fn nothing_that_depends_on_chance_is_proved_or_missed() {
    let coin =
        "on_move = function(game) if game:random(2) == 1 then game:finish(game.player) end end";
    let rules = rules("classic", coin);
    for seed in 0..8 {
        let review = review(&random_round(&rules, seed, 4));
        let (_, open) = review.values.split_last().unwrap();
        assert!(open.iter().all(|value| value.unwrap().proof.is_none()));
        assert!(review.moves.iter().flatten().all(|judged| judged.threat.is_none()));
    }
}

#[test]
fn a_review_does_not_depend_on_earlier_questions() {
    let mut round = TestRound::new(&rules("popout", ""), "44");
    let first = review(&round);
    round.answer(ComputerLevel::Medium, 1);
    assert_eq!(review(&round), first);
}

#[test]
fn a_review_can_be_cancelled_at_any_report() {
    let round = TestRound::new(&rules("classic", ""), "443554216434");
    for last_report in 1..4 {
        let cancel = AtomicBool::new(false);
        let mut reports = 0;
        let review = try_review(&round, &cancel, |_| {
            reports += 1;
            cancel.store(reports >= last_report, Ordering::Relaxed);
        });
        assert_eq!((review, reports), (Err(SearchError::Cancelled), last_report));
    }
}
