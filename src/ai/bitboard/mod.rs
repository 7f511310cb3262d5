//! The fast path for rules with one disc and no hooks, on any board and for two to six players.
//!
//! `words.rs` finds lines. `board.rs` drops discs on it, and `placing.rs` puts them on any cell.
//! `threats.rs` adds the cells that would complete a line, and `model.rs` offers that to the search.

mod board;
mod model;
mod placing;
#[cfg(test)]
mod tests;
mod threats;
mod words;

pub use board::{Bitboard, any_column};
pub use model::BitboardModel;
pub use placing::PlacingBoard;
