//! The fast path for rules with one disc and no hooks, on any board and for two to six players.
//!
//! `board.rs` plays discs and finds lines, `threats.rs` adds the cells that would complete a line,
//! and `model.rs` offers both to the search.

mod board;
mod model;
#[cfg(test)]
mod tests;
mod threats;

pub use board::{Bitboard, any_column};
pub use model::BitboardModel;
