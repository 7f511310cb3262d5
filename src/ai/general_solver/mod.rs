//! Exact answers for any rules with two players and no chance.
//!
//! It knows a game only through the referee. What it has proved of a position is a pair of bounds
//! on its score (`score.rs`), kept in `table.rs` under the key of `keys.rs`. `depth_first.rs` narrows
//! those bounds by asking whether a player wins within so many moves. Where positions repeat, that
//! cannot show that a player never wins, so `graph.rs` does. `proofs.rs` takes turns among these
//! questions until the bounds meet, and `solving.rs` turns them into answers.
//! `docs/solver.md` explains the method.

mod depth_first;
mod error;
mod graph;
mod keys;
mod position_set;
mod proofs;
mod ranking;
mod score;
mod solving;
mod table;
#[cfg(test)]
mod tests;
mod walker;

pub use solving::{DEFAULT_MEMORY_MIB, GeneralSolver};
