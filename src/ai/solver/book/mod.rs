//! The opening book of the classic board: the slow positions that `perfect` can meet.
//!
//! A line of `classic.txt` is `MOVES SCORE COLUMN`, with columns from 1 and `-` for no moves.

mod survey;

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use super::shape::Size;
use super::{Position, ScoredMove};
pub use survey::{Finding, Survey};

const TEXT: &str = include_str!("classic.txt");

/// By folded position.
static BOOK: LazyLock<HashMap<Position, ScoredMove>> =
    LazyLock::new(|| entries().map(|entry| entry.folded()).collect());

/// The ply of the last line. Lines are sorted, so a late position never costs reading the others.
static LAST_PLY: LazyLock<i32> = LazyLock::new(|| {
    TEXT.lines().next_back().and_then(Entry::read).map_or(-1, |entry| entry.position.ply())
});

/// The best move of a folded position, if the book has it.
pub(super) fn find(folded: &Position) -> Option<ScoredMove> {
    may_reach(folded).then(|| BOOK.get(folded).copied())?
}

/// Whether the book could have this position or a later one.
pub(super) fn may_reach(position: &Position) -> bool {
    position.size == Size::CLASSIC && position.ply() <= *LAST_PLY
}

pub(super) fn entries() -> impl Iterator<Item = Entry> {
    TEXT.lines().map(|line| Entry::read(line).expect("the book is well formed"))
}

/// A position and its best move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// One way to reach the position.
    pub columns: Vec<usize>,
    pub position: Position,
    pub best: ScoredMove,
}

impl Entry {
    fn read(line: &str) -> Option<Entry> {
        let column = |digit: char| (digit.to_digit(10)? as usize).checked_sub(1);
        let [moves, score, best] = *line.split(' ').collect::<Vec<_>>() else { return None };
        let columns: Vec<_> = moves.trim_matches('-').chars().map(column).collect::<Option<_>>()?;
        let position = Position::empty(Size::CLASSIC).after(columns.iter().copied()).ok()?;
        let best = ScoredMove { column: column(best.parse().ok()?)?, score: score.parse().ok()? };
        position.moves().any(|legal| legal == best.column).then_some(Entry {
            columns,
            position,
            best,
        })
    }

    fn folded(&self) -> (Position, ScoredMove) {
        let (folded, mirrored) = self.position.folded();
        (folded, ScoredMove { column: folded.seen(self.best.column, mirrored), ..self.best })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.columns.is_empty() {
            write!(out, "-")?;
        }
        self.columns.iter().try_for_each(|column| write!(out, "{}", column + 1))?;
        write!(out, " {} {}", self.best.score, self.best.column + 1)
    }
}
