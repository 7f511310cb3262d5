//! Finds exact scores and best moves, by asking the engine whether a score reaches a target.
//!
//! Each such null-window test moves a lower or an upper bound, until the two meet. A best move is
//! then the first, in the search's own order, whose test shows that it keeps the score. On the
//! classic board the opening book answers first, where it can.

use super::book;
use super::engine::{SolverEngine, engine};
use super::geometry::{BoardSize, ClassicGeometry, Geometry, SmallGeometry, Unsolvable};
use super::position::{ScoredMove, SolverPosition};
use crate::ai::limits::SearchLimits;

/// How many nodes the first pass of tests gets. Each further pass gets four times the last.
const FIRST_ALLOWANCE: u64 = 4096;
/// The tests that work inward get the allowance divided by this.
const INWARD_DIVISOR: u64 = 32;

/// Solves positions of one board. Keep it between questions: what it has learnt speeds up the next.
/// Each search gives `None` if its limits run out first.
pub struct Solver {
    size: BoardSize,
    engine: Box<dyn SolverEngine>,
    uses_book: bool,
}

impl Solver {
    /// This is cheap, because the table starts at 64 KiB and grows only as a search fills it.
    pub fn new(columns: usize, rows: usize, win_length: usize) -> Result<Solver, Unsolvable> {
        BoardSize::new(columns, rows, win_length).map(Solver::of)
    }

    pub(super) fn of(size: BoardSize) -> Solver {
        let engine = match size {
            BoardSize::CLASSIC => engine(ClassicGeometry),
            _ if size.fits_64_bits() && size.is_four() => engine(SmallGeometry::<true>(size)),
            _ if size.fits_64_bits() => engine(SmallGeometry::<false>(size)),
            _ => engine(size),
        };
        Solver { size, engine, uses_book: true }
    }

    /// The same solver, which searches every position instead of looking in the opening book.
    pub fn without_book(self) -> Solver {
        Solver { uses_book: false, ..self }
    }

    pub(super) fn size(&self) -> BoardSize {
        self.size
    }

    /// The empty board. [`SolverPosition::after`] plays columns from there.
    #[cfg(test)]
    pub fn start(&self) -> SolverPosition {
        SolverPosition::empty(self.size)
    }

    /// Whether [`Solver::best_move`] answers within 2 s at every move of a game that it plays.
    pub fn answers_quickly(&self) -> bool {
        let BoardSize { columns, rows, length, .. } = self.size;
        // Width costs more than height. Three in a row is over in a few moves wherever it has room.
        self.size == BoardSize::CLASSIC
            || columns <= 9 && columns * rows <= 30
            || length <= 4 && columns <= 8 && columns * rows <= 35
            || length == 3 && columns >= 4 && rows >= 4
            || length <= 2
    }

    pub fn score(&mut self, position: &SolverPosition, limits: &SearchLimits) -> Option<i32> {
        self.begin(position);
        self.exact_score(position, limits)
    }

    /// The score of each legal move, from the left.
    pub fn move_scores(
        &mut self,
        position: &SolverPosition,
        limits: &SearchLimits,
    ) -> Option<Vec<ScoredMove>> {
        self.begin(position);
        let scored = |column| {
            let score = match position.play(column) {
                Ok(next) => -self.exact_score(&next, limits)?,
                Err(_) => final_score(position, column),
            };
            Some(ScoredMove { column, score })
        };
        position.moves().map(scored).collect()
    }

    /// A move with the best score: the quickest win, else a draw, else the slowest loss. The choice
    /// among equals depends on the position alone, so the book can cover the games that follow.
    /// A slow position that the book lacks is searched like any other.
    pub fn best_move(
        &mut self,
        position: &SolverPosition,
        limits: &SearchLimits,
    ) -> Option<ScoredMove> {
        self.begin(position);
        let (canonical, mirrored) = position.canonical();
        if self.uses_book
            && let Some(ScoredMove { column, score }) = book::find(&canonical)
        {
            return Some(ScoredMove { column: canonical.mirrored_if(column, mirrored), score });
        }
        let score = self.exact_score(&canonical, limits)?;
        let mut columns = self.engine.ordered_columns(&canonical);
        if columns.is_empty() {
            // The game ends on this ply or the next. Even a lost one is played out with a block.
            columns.extend(canonical.moves());
            columns.sort_by_key(|&column| {
                (!canonical.wins_with(column), !canonical.blocks_with(column))
            });
        }
        for column in columns {
            let reaches = match canonical.play(column) {
                Ok(next) => self.test(&next, 1 - score, limits)? <= -score,
                Err(_) => final_score(&canonical, column) == score,
            };
            if reaches {
                return Some(ScoredMove { column: canonical.mirrored_if(column, mirrored), score });
            }
        }
        unreachable!("a position's score is that of one of its moves")
    }

    /// Whether the side to move, or else its rival, can force a win within so many plies.
    pub fn wins_within(
        &mut self,
        position: &SolverPosition,
        is_mover: bool,
        plies: u32,
        limits: &SearchLimits,
    ) -> Option<bool> {
        self.begin(position);
        let plies = plies.min(self.size.cells() as u32) as i32;
        // The mover wins on an odd ply from here, and the rival on an even one.
        let plies = if (plies % 2 == 1) == is_mover { plies } else { plies - 1 };
        if plies < 1 {
            return Some(false);
        }
        let score = self.size.win_on(position.ply() + plies).max(1);
        if is_mover {
            Some(self.engine.test(position, score, limits)? >= score)
        } else {
            Some(self.engine.test(position, 1 - score, limits)? <= -score)
        }
    }

    /// How many nodes the last call searched.
    pub fn nodes(&self) -> u64 {
        self.engine.nodes()
    }

    fn begin(&mut self, position: &SolverPosition) {
        if position.size != self.size {
            *self = Solver { uses_book: self.uses_book, ..Solver::of(position.size) };
        }
        self.engine.begin();
    }

    /// Closes in on the score with null-window tests.
    ///
    /// Tests that work outward from a draw are the shortest way to most scores. But on a large
    /// board they could take for ever and overlook a win in a few moves, so tests that work inward
    /// from the quickest win and loss get a small share of the nodes.
    fn exact_score(&mut self, position: &SolverPosition, limits: &SearchLimits) -> Option<i32> {
        let mut lower = -self.size.win_on(position.ply() + 2);
        let mut upper = self.size.win_on(position.ply() + 1);
        let mut inward = false;
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            let until = self.nodes() + if inward { allowance / INWARD_DIVISOR } else { allowance };
            let pass_limits = limits.with_work_at_most(until);
            while lower < upper {
                let target = match inward {
                    true if upper >= -lower => upper,
                    true => lower + 1,
                    false => 0.clamp(lower + 1, upper),
                };
                match self.test(position, target, &pass_limits) {
                    Some(bound) if bound >= target => lower = bound,
                    Some(bound) => upper = bound,
                    None => break,
                }
            }
            if lower >= upper {
                return Some(lower);
            }
            if limits.is_out_of_work(self.nodes()) || limits.must_stop() {
                return None;
            }
            allowance *= if inward { 4 } else { 1 };
            inward = !inward;
        }
    }

    /// Does what [`SolverEngine::test`] does, with the book's help if it has the position or one
    /// that follows.
    fn test(
        &mut self,
        position: &SolverPosition,
        target: i32,
        limits: &SearchLimits,
    ) -> Option<i32> {
        if !self.uses_book || !book::may_reach(position) {
            return self.engine.test(position, target, limits);
        }
        let in_book = |position: &SolverPosition| book::find(&position.canonical().0);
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
fn final_score(position: &SolverPosition, column: usize) -> i32 {
    if position.wins_with(column) { position.size.win_on(position.ply() + 1) } else { 0 }
}
