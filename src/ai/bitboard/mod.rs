//! The fast path for rules with one disc and no hooks, on any board and for two to six players.

mod board;
#[cfg(test)]
mod tests;
mod threats;
mod world;

pub use board::{Bitboard, any_column};
pub use world::Discs;
