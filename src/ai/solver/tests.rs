//! The solver against plain minimax, published outcomes and itself.

use super::geometry::BoardSize;
use super::position::BadPosition;
use super::{ScoredMove, Solver, SolverPosition, book, engine};
use crate::ai::limits::SearchLimits;
use crate::mods::testing::bundled;
use crate::rules::{Chance, Referee, Setup};
use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

const UNTIMED: SearchLimits = SearchLimits::UNTIMED;

/// The most empty cells that minimax is asked to fill.
const MODEL_CELLS: usize = 12;

/// The game with no bits and no short cuts: a stack of owners for each column.
#[derive(Clone, PartialEq, Eq, Hash)]
struct MinimaxModel {
    stacks: Vec<Vec<bool>>,
    rows: usize,
    length: usize,
}

impl MinimaxModel {
    fn ply(&self) -> usize {
        self.stacks.iter().map(Vec::len).sum()
    }

    fn empty_cells(&self) -> usize {
        self.stacks.len() * self.rows - self.ply()
    }

    fn moves(&self) -> Vec<usize> {
        (0..self.stacks.len()).filter(|&column| self.stacks[column].len() < self.rows).collect()
    }

    fn play(&mut self, column: usize) {
        let owner = self.ply().is_multiple_of(2);
        self.stacks[column].push(owner);
    }

    fn wins_with(&self, column: usize) -> bool {
        let owner = self.ply().is_multiple_of(2);
        let row = self.stacks[column].len();
        let run = |across: isize, up: isize| {
            let at = |far: isize| {
                let stack = self.stacks.get(column.checked_add_signed(across * far)?)?;
                stack.get(row.checked_add_signed(up * far)?)
            };
            (1..).take_while(|&far| at(far) == Some(&owner)).count()
        };
        let directions = [(0, 1), (1, 0), (1, 1), (1, -1)];
        directions.iter().any(|&(x, y)| run(x, y) + 1 + run(-x, -y) >= self.length)
    }

    fn move_score(&mut self, column: usize, seen: &mut HashMap<u128, i32>) -> i32 {
        if self.wins_with(column) {
            return (self.empty_cells() as i32 + 1) / 2;
        }
        self.play(column);
        let stack = |code, stack: &Vec<bool>| {
            code << (self.rows + 1) | stack.iter().fold(1, |bits, &own| bits * 2 + u128::from(own))
        };
        let code = self.stacks.iter().fold(0, stack);
        let score = seen.get(&code).copied().unwrap_or_else(|| {
            self.moves().into_iter().map(|next| self.move_score(next, seen)).max().unwrap_or(0)
        });
        seen.insert(code, score);
        self.stacks[column].pop();
        -score
    }
}

/// Random moves that win nothing, until `left` cells are empty or every move would win.
fn random_game(model: &mut MinimaxModel, left: usize, chance: &mut Chance) -> Vec<usize> {
    let mut columns = Vec::new();
    while model.empty_cells() > left {
        let quiet: Vec<_> = model.moves().into_iter().filter(|&c| !model.wins_with(c)).collect();
        // Moves that leave the opponent no win keep the game open, and the search busy.
        let keeps_open = |&column: &usize| {
            let mut next = model.clone();
            next.play(column);
            !next.moves().into_iter().any(|reply| next.wins_with(reply))
        };
        let open: Vec<_> = quiet.iter().copied().filter(keeps_open).collect();
        let choices = if open.is_empty() { quiet } else { open };
        if choices.is_empty() {
            break;
        }
        let column = choices[chance.below(choices.len() as u64) as usize];
        model.play(column);
        columns.push(column);
    }
    columns
}

fn after(solver: &Solver, moves: &str) -> SolverPosition {
    solver.start().after(moves.bytes().map(|digit| usize::from(digit - b'1'))).unwrap()
}

/// The classic solver without its book, so that it searches.
fn classic() -> Solver {
    Solver::of(BoardSize::CLASSIC).without_book()
}

#[test]
fn every_move_scores_as_in_minimax() {
    let boards = [
        [1, 1, 1],
        [1, 6, 2],
        [7, 1, 3],
        [2, 2, 2],
        [3, 3, 3],
        [4, 3, 3],
        [3, 4, 3],
        [3, 3, 9],
        [5, 4, 3],
        [4, 4, 4],
        [5, 5, 4],
        [4, 7, 4],
        [6, 5, 4],
        [7, 6, 4],
        [8, 7, 4],
        [6, 5, 5],
        [7, 6, 5],
        [7, 7, 6],
        [2, 30, 4],
        [16, 3, 4],
        [9, 7, 4],
        [9, 6, 5],
        [8, 8, 4],
        [9, 7, 5],
        [16, 7, 7],
        [4, 30, 5],
        [10, 9, 6],
    ];
    let mut chance = Chance::new(8);
    for board @ [columns, rows, length] in boards {
        let mut solver = Solver::new(columns, rows, length).unwrap().without_book();
        let mut compared = 0;
        for game in 0..36 {
            let mut model = MinimaxModel { stacks: vec![Vec::new(); columns], rows, length };
            let played = random_game(&mut model, 1 + game % MODEL_CELLS, &mut chance);
            if model.empty_cells() > MODEL_CELLS {
                continue;
            }
            let position = solver.start().after(played.iter().copied()).unwrap();
            let mut seen = HashMap::new();
            let scored = |column| ScoredMove { column, score: model.move_score(column, &mut seen) };
            let expected: Vec<_> = position.moves().map(scored).collect();
            let top = expected.iter().map(|mv| mv.score).max();

            let case = format!("{board:?} after {played:?}");
            assert_eq!(solver.score(&position, &UNTIMED), top, "{case}");
            assert_eq!(solver.move_scores(&position, &UNTIMED).unwrap(), expected, "{case}");
            let best = solver.best_move(&position, &UNTIMED).unwrap();
            assert!(Some(best.score) == top && expected.contains(&best), "{case}");
            compared += 1;
        }
        assert!(compared >= 3, "too few games on {board:?} came near their end");
    }
}

/// From John Tromp's table, with the plies from Christophe Steininger's.
#[test]
fn empty_boards_have_their_published_outcomes() {
    let outcome = |columns, rows| {
        let mut solver = Solver::new(columns, rows, 4).unwrap();
        let score = solver.score(&solver.start(), &UNTIMED).unwrap();
        (score.signum(), solver.start().ends_at(score))
    };
    for (columns, rows) in [(4, 4), (5, 4), (4, 5), (5, 5), (7, 4), (6, 5)] {
        assert_eq!(outcome(columns, rows), (0, (columns * rows) as i32), "{columns}×{rows}");
    }
    assert_eq!(outcome(6, 4), (-1, 24));
}

#[test]
fn answers_depend_on_neither_the_table_nor_the_threads() {
    let mut used = classic();
    let mut shared = classic();
    let mut chance = Chance::new(1);
    let mut most_nodes = 0;
    for _ in 0..12 {
        let mut model = MinimaxModel { stacks: vec![Vec::new(); 7], rows: 6, length: 4 };
        let position = used.start().after(random_game(&mut model, 30, &mut chance)).unwrap();
        let mut fresh = classic();
        let expected = fresh.best_move(&position, &UNTIMED);
        most_nodes = most_nodes.max(fresh.nodes());
        // A search that is cut short must leave nothing wrong behind.
        used.score(&position, &SearchLimits { work: Some(fresh.nodes() / 3), ..UNTIMED });
        assert_eq!(used.best_move(&position, &UNTIMED), expected);
        assert_eq!(shared.best_move(&position, &SearchLimits { threads: 4, ..UNTIMED }), expected);
    }
    assert!(
        most_nodes > 4 * engine::SINGLE_THREAD_NODES,
        "no search was long enough to start threads"
    );
}

#[test]
fn each_limit_stops_a_search_that_would_not_end() {
    let mut solver = Solver::new(9, 7, 4).unwrap();
    let cancelled = AtomicBool::new(true);
    let soon = Instant::now() + std::time::Duration::from_millis(50);
    for limits in [
        SearchLimits { deadline: Some(soon), threads: 2, ..UNTIMED },
        SearchLimits { work: Some(40_000), threads: 2, ..UNTIMED },
        SearchLimits { cancel: Some(&cancelled), ..UNTIMED },
    ] {
        assert_eq!(solver.best_move(&solver.start(), &limits), None);
    }
}

#[test]
fn a_quick_win_is_found_on_a_board_too_large_to_solve() {
    let mut solver = Solver::new(9, 7, 4).unwrap();
    let position = after(&solver, "5545");
    let score = solver.score(&position, &SearchLimits { work: Some(100_000), ..UNTIMED }).unwrap();
    assert_eq!((score.signum(), position.ends_at(score)), (1, 7));
}

#[test]
fn a_board_that_is_small_but_wide_is_not_called_quick() {
    let quick = |columns, rows| Solver::new(columns, rows, 4).unwrap().answers_quickly();
    assert!(quick(7, 6) && quick(6, 5) && !quick(15, 2) && !quick(8, 7));
}

#[test]
fn a_lost_game_is_played_out_with_a_block() {
    let mut solver = classic();
    let best = solver.best_move(&after(&solver, "44553"), &UNTIMED).unwrap();
    assert!([1, 5].contains(&best.column) && best.score == -18, "{best:?}");
}

#[test]
fn a_game_becomes_the_position_of_its_moves() {
    let rules = bundled("classic").rules;
    let referee = Referee::new(&rules).unwrap();
    let solver = Solver::for_rules(&rules).unwrap();
    let position = |moves| {
        let start = referee.start(&Setup::default()).unwrap();
        solver.position_of(&referee.play_all(start, moves).unwrap().game)
    };
    assert_eq!(position("44531"), Ok(after(&solver, "44531")));
    assert_eq!(position("4455667"), Err(BadPosition::Over));
}

#[test]
fn the_book_has_the_published_scores_of_the_first_moves() {
    let mut solver = Solver::of(BoardSize::CLASSIC);
    let moves = solver.move_scores(&solver.start(), &SearchLimits { work: Some(0), ..UNTIMED });
    let scores: Vec<_> = moves.unwrap().iter().map(|mv| mv.score).collect();
    assert_eq!(scores, [-2, -1, 0, 1, 0, -1, -2]);
}

#[test]
fn no_reply_in_the_book_takes_anything_from_a_move_in_it() {
    let mut pairs = 0;
    for entry in book::entries() {
        let next = entry.position.play(entry.best.column).unwrap();
        let replies = next.moves().filter_map(|reply| next.play(reply).ok());
        for later in replies.filter_map(|position| book::find(&position.canonical().0)) {
            assert!(later.score >= entry.best.score, "{entry}");
            pairs += 1;
        }
    }
    assert!(pairs > 100);
}

/// The last lines are the quickest to solve. The move must be the same too, as only the games
/// that follow from it were measured.
#[test]
fn a_sample_of_the_book_agrees_with_the_search() {
    let entries: Vec<_> = book::entries().collect();
    for entry in entries.iter().rev().step_by(7).take(3) {
        let mirrored = entry.columns.iter().map(|column| 6 - column);
        let mut solver = classic();
        assert_eq!(solver.best_move(&entry.position, &UNTIMED), Some(entry.best), "{entry}");
        let image = solver.start().after(mirrored).unwrap();
        assert_eq!(
            Solver::of(BoardSize::CLASSIC).best_move(&image, &UNTIMED),
            solver.best_move(&image, &UNTIMED)
        );
    }
}
