//! The opening book of the classic board: the slow positions that `perfect` can meet.
//!
//! A line of `book/classic.txt` is `MOVES SCORE COLUMN`, with columns from 1 and `-` for no moves.

use super::geometry::BoardSize;
use super::position::{ScoredMove, SolverPosition};
use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

const TEXT: &str = include_str!("book/classic.txt");

/// The best move of each canonical position. The text is read on first use.
static BOOK: LazyLock<HashMap<SolverPosition, ScoredMove>> =
    LazyLock::new(|| entries().map(|entry| entry.canonical()).collect());

/// The ply of the last line. Lines are sorted, so a late position never costs reading the others.
static LAST_PLY: LazyLock<i32> = LazyLock::new(|| {
    TEXT.lines().next_back().and_then(BookEntry::read).map_or(-1, |entry| entry.position.ply())
});

/// The best move of a canonical position, if the book has it.
pub(super) fn find(canonical: &SolverPosition) -> Option<ScoredMove> {
    may_reach(canonical).then(|| BOOK.get(canonical).copied())?
}

/// Whether the book could have this position or a later one.
pub(super) fn may_reach(position: &SolverPosition) -> bool {
    position.size == BoardSize::CLASSIC && position.ply() <= *LAST_PLY
}

pub(super) fn entries() -> impl Iterator<Item = BookEntry> {
    TEXT.lines().map(|line| BookEntry::read(line).expect("the book is well formed"))
}

/// A position and its best move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct BookEntry {
    /// One way to reach the position.
    pub columns: Vec<usize>,
    pub position: SolverPosition,
    pub best: ScoredMove,
}

impl BookEntry {
    pub fn read(line: &str) -> Option<BookEntry> {
        let column = |digit: char| (digit.to_digit(10)? as usize).checked_sub(1);
        let [moves, score, best] = *line.split(' ').collect::<Vec<_>>() else { return None };
        let columns: Vec<_> = moves.trim_matches('-').chars().map(column).collect::<Option<_>>()?;
        let position =
            SolverPosition::empty(BoardSize::CLASSIC).after(columns.iter().copied()).ok()?;
        let best = ScoredMove { column: column(best.parse().ok()?)?, score: score.parse().ok()? };
        position.moves().any(|legal| legal == best.column).then_some(BookEntry {
            columns,
            position,
            best,
        })
    }

    fn canonical(&self) -> (SolverPosition, ScoredMove) {
        let (canonical, mirrored) = self.position.canonical();
        (
            canonical,
            ScoredMove { column: canonical.mirrored_if(self.best.column, mirrored), ..self.best },
        )
    }
}

impl fmt::Display for BookEntry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.columns.is_empty() {
            write!(out, "-")?;
        }
        self.columns.iter().try_for_each(|column| write!(out, "{}", column + 1))?;
        write!(out, " {} {}", self.best.score, self.best.column + 1)
    }
}
