//! The exact solver for plain rules. `docs/solver.md` explains the method, and what each file does.
//!
//! A question goes from `scoring.rs` to `engine.rs`, which starts the threads that run `search.rs`.
//!
//! Columns count from 0. A score is for the side to move: 0 for a draw, and otherwise
//! `(cells + 2 - ends_at) / 2`, negative when that side loses.

mod bits;
mod book;
mod book_builder;
mod bridge;
mod children;
mod engine;
mod geometry;
mod order;
mod outlook;
mod position;
mod scoring;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub use book_builder::{BookBuilder, Measurement};
pub use geometry::Unsolvable;
pub use position::{ScoredMove, SolverPosition};
pub use scoring::Solver;
