//! Puzzles, against the solvers' exact values and against a plain minimax.

use super::support::*;
use crate::ai::unsolved::NoSolver;
use crate::ai::*;
use crate::rules::{Game, Move, Player, Referee, Rulebook};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

static NEVER: AtomicBool = AtomicBool::new(false);

/// The model: whether `winner` can force a win within so many plies.
fn forces_win(referee: &Referee, game: &Game, winner: Player, plies: usize) -> bool {
    if game.is_over() || plies == 0 {
        return game.winner() == Some(winner);
    }
    let wins = |mv| {
        let mut after = game.clone();
        referee.advance(&mut after, mv).unwrap();
        forces_win(referee, &after, winner, plies - 1)
    };
    let mut legal = referee.legal(game).unwrap().into_iter();
    if game.player() == winner { legal.any(wins) } else { legal.all(wins) }
}

fn find(rules: &Arc<Rulebook>, seed: u64, plies: RangeInclusive<u32>) -> Puzzle {
    PuzzleFinder::new(rules).unwrap().find(seed, plies, &NEVER).unwrap().unwrap()
}

fn round_of(rules: &Arc<Rulebook>, puzzle: &Puzzle) -> TestRound {
    TestRound::new(rules, &rules.write_moves(puzzle.moves.clone()))
}

/// Plays the solution. `moves_that_win` gives the moves after which the winner wins within so many
/// plies, with that move counted.
fn check_solution(
    mut round: TestRound,
    solution: &[Move],
    moves_that_win: impl Fn(&mut TestRound, Player, usize) -> Vec<Move>,
) {
    let winner = round.game().player();
    let mut choices = Vec::new();
    for (index, &mv) in solution.iter().enumerate() {
        let plies = solution.len() - index;
        let in_time = moves_that_win(&mut round, winner, plies);
        let sooner = moves_that_win(&mut round, winner, plies - 1);
        assert!(in_time.contains(&mv) && !sooner.contains(&mv));
        if round.game().player() == winner {
            assert_eq!(sooner, []);
            choices.push(in_time.len());
        } else {
            assert_eq!(in_time.len(), round.computer.referee().legal(&round.game()).unwrap().len());
        }
        round.play(mv);
    }
    assert_eq!(round.game().winner(), Some(winner));
    choices.pop();
    assert!(choices.iter().all(|&count| count == 1), "{choices:?}");
}

fn by_minimax(round: &mut TestRound, winner: Player, plies: usize) -> Vec<Move> {
    let referee = round.computer.referee();
    let game = round.game();
    let mut moves = referee.legal(&game).unwrap();
    moves.retain(|&mv| {
        plies > 0 && forces_win(referee, &referee.play(&game, mv).unwrap().game, winner, plies - 1)
    });
    moves
}

fn by_solver(round: &mut TestRound, winner: Player, plies: usize) -> Vec<Move> {
    let exact = round.computer.assess_moves_exactly(&round.game(), 0, SearchLimits::UNTIMED);
    let wins = |value: &Value| matches!(value.proof, Some(Proof::Win { player, moves }) if player == winner && moves as usize <= plies);
    exact.unwrap().moves().iter().filter(|(_, value)| wins(value)).map(|&(mv, _)| mv).collect()
}

fn small_mods() -> [Arc<Rulebook>; 5] {
    let reads_turn = "on_turn_end = function(game)
        if game.turn % 3 == 0 then game:set_next(game.player) end
    end";
    [
        rules("classic", &format!("columns = 5, rows = 4, {EXTRA_TURN}")),
        rules("classic", &format!("columns = 5, rows = 4, {reads_turn}")),
        rules("misere", "columns = 4, rows = 4, win_length = 3"),
        rules("popout", "columns = 4, rows = 4"),
        rules("popout", "columns = 3, rows = 4, win_length = 3, repetition = 2"),
    ]
}

#[test]
fn classic_puzzles_of_every_length_agree_with_the_solver() {
    let rules = rules("classic", "");
    for plies in PUZZLE_PLIES.step_by(2) {
        let puzzle = find(&rules, plies.into(), plies..=plies);
        assert_eq!(puzzle.solution.len(), plies as usize);
        check_solution(round_of(&rules, &puzzle), &puzzle.solution, by_solver);
        if plies <= 7 {
            check_solution(round_of(&rules, &puzzle), &puzzle.solution, by_minimax);
        }
    }
}

#[test]
fn puzzles_of_mods_with_hooks_agree_with_a_minimax() {
    let mut even_lengths = 0;
    for rules in small_mods() {
        for (seed, plies) in (0..).zip([3..=7, 3..=4, 4..=6, 5..=7]) {
            let puzzle = find(&rules, seed, plies.clone());
            assert!(plies.contains(&(puzzle.solution.len() as u32)));
            check_solution(round_of(&rules, &puzzle), &puzzle.solution, by_minimax);
            even_lengths += usize::from(puzzle.solution.len().is_multiple_of(2));
        }
    }
    assert!(even_lengths >= 4, "{even_lengths}");
}

#[test]
fn a_long_puzzle_of_a_mod_with_hooks_agrees_with_the_solver() {
    let rules = rules("misere", "columns = 4, rows = 5, win_length = 3");
    let puzzle = find(&rules, 0, 8..=15);
    check_solution(round_of(&rules, &puzzle), &puzzle.solution, by_solver);
}

#[test]
fn the_answers_follow_the_solution_and_refute_every_other_move() {
    let mut causes = Vec::new();
    for rules in small_mods().into_iter().chain([rules("classic", "")]) {
        let finder = PuzzleFinder::new(&rules).unwrap();
        for seed in 0..3 {
            let puzzle = find(&rules, seed, 4..=6);
            let mut round = round_of(&rules, &puzzle);
            let mut rest = &puzzle.solution[..];
            while let Some((&right, later)) = rest.split_first() {
                let game = round.game();
                let in_time = by_minimax(&mut round, game.player(), rest.len());
                let answer = |mv| finder.answer(&game, mv, rest.len() as u32, &NEVER).unwrap();
                for mv in round.computer.referee().legal(&game).unwrap() {
                    let PuzzleAnswer::Refuted { line, cause } = answer(mv) else {
                        assert!(in_time.contains(&mv));
                        continue;
                    };
                    assert!(!in_time.contains(&mv));
                    check_refutation(&round, &[&[mv], &line[..]].concat(), cause, rest.len());
                    causes.push(cause);
                }
                let (replies, is_solved) = match answer(right) {
                    PuzzleAnswer::Solved { replies } => (replies, true),
                    PuzzleAnswer::Continues { replies } => (replies, false),
                    refuted => panic!("{refuted:?}"),
                };
                rest = later.strip_prefix(&replies[..]).unwrap();
                assert_eq!(rest.is_empty(), is_solved);
                round.play(right);
                replies.into_iter().for_each(|mv| round.play(mv));
            }
        }
    }
    assert!(causes.contains(&Refutation::Loses) && causes.contains(&Refutation::Escapes));
    assert!(causes.iter().any(|cause| matches!(cause, Refutation::Slower { .. })));
}

/// `line` starts with the wrong move.
fn check_refutation(round: &TestRound, line: &[Move], cause: Refutation, plies_left: usize) {
    let referee = round.computer.referee();
    let person = round.game().player();
    let end = line.iter().fold(round.game(), |game, &mv| referee.play(&game, mv).unwrap().game);
    assert!(line.len() > 1 || end.is_over());
    match cause {
        Refutation::Loses => assert_eq!(end.winner(), Some(person.next(2))),
        Refutation::Slower { plies } => {
            assert!(plies as usize > plies_left);
            assert!(plies > 7 || forces_win(referee, &end, person, plies as usize - line.len()));
        }
        Refutation::Escapes => {
            assert!(
                line.len() > plies_left
                    || !forces_win(referee, &end, person, plies_left - line.len())
            );
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_whatever_was_asked_before() {
    for rules in [rules("classic", ""), small_mods()[1].clone()] {
        let finder = PuzzleFinder::new(&rules).unwrap();
        let other = finder.find(1, 5..=9, &NEVER).unwrap();
        let second = finder.find(2, 5..=9, &NEVER).unwrap();
        assert_eq!(second, Some(find(&rules, 2, 5..=9)));
        assert_ne!(second, other);
    }
}

#[test]
fn a_search_that_cannot_succeed_ends() {
    let finder = PuzzleFinder::new(&rules("classic", "columns = 1, rows = 4")).unwrap();
    assert_eq!(finder.find(0, PUZZLE_PLIES, &NEVER), Ok(None));
    let finder = PuzzleFinder::new(&rules("classic", "")).unwrap();
    assert_eq!(finder.find(0, 16..=20, &NEVER), Ok(None));
    assert_eq!(finder.find(0, PUZZLE_PLIES, &true.into()), Err(SearchError::Cancelled));
}

#[test]
fn rules_that_no_solver_takes_are_refused() {
    let refusal = |base, keys| PuzzleFinder::new(&rules(base, keys)).err();
    assert_eq!(refusal("trio", ""), Some(Unsolved::NotTwoPlayers.into()));
    assert_eq!(refusal("tetra", ""), Some(Unsolved::Dealt.into()));
    assert!(matches!(refusal("classic", "columns = 30"), Some(NoSolver::PlainRules(_))));
    for hook in ["on_start", "on_move"] {
        let rules = rules("classic", &format!("{hook} = function(game) game:random(2) end"));
        let found = PuzzleFinder::new(&rules).unwrap().find(0, PUZZLE_PLIES, &NEVER);
        assert_eq!(found, Err(Unsolved::Chance.into()));
    }
}
