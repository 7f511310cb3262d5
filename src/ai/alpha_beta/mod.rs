//! The search of `hard` where two sides play for lines.
//!
//! `search.rs` tries every line of play to a depth, one move deeper on each pass. It takes its moves
//! from `candidates.rs`, values the ends of its lines with `judge.rs`, and keeps what it has found in
//! `memory.rs`.

mod candidates;
mod judge;
mod memory;
mod search;

pub use search::AlphaBeta;
