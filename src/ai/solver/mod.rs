//! The exact solver for plain rules. `docs/solver.md` explains the method.
//!
//! Columns count from 0. A score is for the side to move: 0 for a draw, and otherwise
//! `(cells + 2 - ends_at) / 2`, negative when that side loses.

mod bits;
pub mod book;
mod bridge;
mod children;
mod engine;
mod order;
mod outlook;
mod position;
mod search;
mod shape;
mod table;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

use crate::rules::NotPlain;
use engine::{Engine, engine};
pub use position::{BadPosition, Position};
use shape::{Classic, MAX_BITS, MAX_COLUMNS, MAX_ROWS, Shape, Size, Small};

/// More threads than this are not started.
pub const MAX_THREADS: usize = 256;

/// The nodes for the first round of tests of a position. Each round has four times the last.
const FIRST_ALLOWANCE: u64 = 4096;
const INWARD_SHARE: u64 = 32;

/// Why the solver cannot take a game on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    #[error("the solver is for plain rules, and these rules {0}")]
    NotPlain(#[from] NotPlain),
    #[error("the board and the win length cannot be zero")]
    Empty,
    #[error(
        "the board is {columns}×{rows}, and the solver takes at most {MAX_COLUMNS} columns and \
         {MAX_ROWS} rows, with columns × (rows + 1) at most {MAX_BITS}"
    )]
    TooLarge { columns: usize, rows: usize },
}

/// What a search may use, and when it must give up. None of it changes a score.
#[derive(Clone, Copy, Debug)]
pub struct Limits<'a> {
    pub threads: usize,
    /// Whether to look in the opening book.
    pub book: bool,
    pub deadline: Option<Instant>,
    /// About how many nodes one call may search.
    pub nodes: Option<u64>,
    /// Set from another thread, this ends the search.
    pub cancel: Option<&'a AtomicBool>,
    /// The search adds its nodes to this as it goes.
    pub progress: Option<&'a AtomicU64>,
}

impl Default for Limits<'_> {
    /// One thread and the book, for as long as it takes.
    fn default() -> Self {
        Limits { threads: 1, book: true, deadline: None, nodes: None, cancel: None, progress: None }
    }
}

impl Limits<'_> {
    /// Whether a call that has searched `nodes` may go on.
    fn allow(&self, nodes: u64) -> bool {
        self.nodes.is_none_or(|most| nodes < most) && !self.reached()
    }

    fn reached(&self) -> bool {
        self.cancel.is_some_and(|cancel| cancel.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// A move and the score that it leads to, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredMove {
    pub column: usize,
    pub score: i32,
}

/// Solves positions of one board. Keep it between questions: what it has learnt speeds up the next.
/// Each search gives `None` if its limits run out first.
pub struct Solver {
    size: Size,
    engine: Box<dyn Engine>,
}

impl Solver {
    /// Cheap: the table starts at 64 KiB and grows only as a search fills it.
    pub fn new(columns: usize, rows: usize, win_length: usize) -> Result<Solver, Unsolvable> {
        Size::new(columns, rows, win_length).map(Solver::of)
    }

    fn of(size: Size) -> Solver {
        let engine = match size {
            Size::CLASSIC => engine(Classic),
            _ if size.fits_64_bits() && size.is_four() => engine(Small::<true>(size)),
            _ if size.fits_64_bits() => engine(Small::<false>(size)),
            _ => engine(size),
        };
        Solver { size, engine }
    }

    /// The empty board. [`Position::after`] plays columns from there.
    #[cfg(test)]
    pub fn start(&self) -> Position {
        Position::empty(self.size)
    }

    /// Whether [`Solver::best_move`] answers within 2 s at every move of a game that it plays.
    pub fn answers_quickly(&self) -> bool {
        let Size { columns, rows, length, .. } = self.size;
        // Width costs more than height. Three in a row is over in a few moves wherever it has room.
        self.size == Size::CLASSIC
            || columns <= 9 && columns * rows <= 30
            || length <= 4 && columns <= 8 && columns * rows <= 35
            || length == 3 && columns >= 4 && rows >= 4
            || length <= 2
    }

    pub fn score(&mut self, position: &Position, limits: &Limits) -> Option<i32> {
        self.begin(position);
        self.exact(position, limits)
    }

    /// The score of each legal move, from the left.
    pub fn move_scores(&mut self, position: &Position, limits: &Limits) -> Option<Vec<ScoredMove>> {
        self.begin(position);
        let scored = |column| {
            let score = match position.play(column) {
                Ok(next) => -self.exact(&next, limits)?,
                Err(_) => final_score(position, column),
            };
            Some(ScoredMove { column, score })
        };
        position.moves().map(scored).collect()
    }

    /// A move with the best score: the quickest win, else a draw, else the slowest loss. The choice
    /// among equals depends on the position alone, so the book can cover the games that follow.
    /// A slow position that the book lacks is searched like any other.
    pub fn best_move(&mut self, position: &Position, limits: &Limits) -> Option<ScoredMove> {
        self.begin(position);
        let (folded, mirrored) = position.folded();
        if let Some(ScoredMove { column, score }) = book::find(&folded).filter(|_| limits.book) {
            return Some(ScoredMove { column: folded.seen(column, mirrored), score });
        }
        let score = self.exact(&folded, limits)?;
        let mut columns = self.engine.promising(&folded);
        if columns.is_empty() {
            // The game ends on this ply or the next. Even a lost one is played out with a block.
            columns.extend(folded.moves());
            columns.sort_by_key(|&column| (!folded.wins_with(column), !folded.blocks_with(column)));
        }
        for column in columns {
            let reaches = match folded.play(column) {
                Ok(next) => self.test(&next, 1 - score, limits)? <= -score,
                Err(_) => final_score(&folded, column) == score,
            };
            if reaches {
                return Some(ScoredMove { column: folded.seen(column, mirrored), score });
            }
        }
        unreachable!("a position's score is that of one of its moves")
    }

    /// How many nodes the last call searched.
    pub fn nodes(&self) -> u64 {
        self.engine.nodes()
    }

    fn begin(&mut self, position: &Position) {
        if position.size != self.size {
            *self = Solver::of(position.size);
        }
        self.engine.begin();
    }

    /// Closes in on the score with null-window tests.
    ///
    /// Tests that work outward from a draw are the shortest way to most scores. But on a large
    /// board they could take for ever and overlook a win in a few moves, so tests that work inward
    /// from the quickest win and loss get a small share of the nodes.
    fn exact(&mut self, position: &Position, limits: &Limits) -> Option<i32> {
        let mut lower = -self.size.win_on(position.ply() + 2);
        let mut upper = self.size.win_on(position.ply() + 1);
        let (mut inward, mut allowance) = (false, FIRST_ALLOWANCE);
        loop {
            let until = self.nodes() + if inward { allowance / INWARD_SHARE } else { allowance };
            let nodes = Some(limits.nodes.map_or(until, |most| most.min(until)));
            while lower < upper {
                let target = match inward {
                    true if upper >= -lower => upper,
                    true => lower + 1,
                    false => 0.clamp(lower + 1, upper),
                };
                match self.test(position, target, &Limits { nodes, ..*limits }) {
                    Some(bound) if bound >= target => lower = bound,
                    Some(bound) => upper = bound,
                    None => break,
                }
            }
            if lower >= upper {
                return Some(lower);
            }
            if !limits.allow(self.nodes()) {
                return None;
            }
            allowance *= if inward { 4 } else { 1 };
            inward = !inward;
        }
    }

    /// As [`Engine::test`], with the book's help if it has the position or one that follows.
    fn test(&mut self, position: &Position, target: i32, limits: &Limits) -> Option<i32> {
        if !limits.book || !book::may_reach(position) {
            return self.engine.test(position, target, limits);
        }
        let in_book = |position: &Position| book::find(&position.folded().0);
        if let Some(entry) = in_book(position) {
            return Some(entry.score);
        }
        let known =
            |&column: &usize| position.play(column).is_ok_and(|next| in_book(&next).is_some());
        let (known, unknown): (Vec<_>, Vec<_>) = position.moves().partition(known);
        if known.is_empty() {
            return self.engine.test(position, target, limits);
        }
        let mut best = i32::MIN;
        for column in known.into_iter().chain(unknown) {
            best = best.max(match position.play(column) {
                Ok(next) => -self.test(&next, 1 - target, limits)?,
                Err(_) => final_score(position, column),
            });
            if best >= target {
                break;
            }
        }
        Some(best)
    }
}

/// The score of a move that ends the game.
fn final_score(position: &Position, column: usize) -> i32 {
    if position.wins_with(column) { position.size.win_on(position.ply() + 1) } else { 0 }
}
