//! Puzzles in the window: the player finds a forced win, and the computer defends.
//!
//! `supply.rs` finds the next puzzle while this one is being solved. `attempt.rs` plays one try at
//! it, on a match of its own that is never saved. `screen.rs` goes from one to the next.

mod attempt;
mod screen;
mod supply;

pub use screen::PuzzleScreen;
pub use supply::{PuzzleKind, today};
