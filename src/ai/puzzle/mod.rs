//! Puzzles: positions in which the side to move has one fastest forced win.
//!
//! `finder.rs` takes the questions. `hunt.rs` plays games with the moves of `plausible.rs`, until an
//! error leaves a forced win. `solution.rs` makes that a puzzle if its line is the only one, and
//! `answer.rs` judges a person's move. All of them ask `forced_wins.rs`, which asks a solver.
//! `docs/learning.md` explains the method.

mod answer;
mod finder;
mod forced_wins;
mod hunt;
mod plausible;
mod solution;

pub use answer::{PuzzleAnswer, Refutation};
pub use finder::PuzzleFinder;
pub use hunt::{PUZZLE_PLIES, Puzzle};
