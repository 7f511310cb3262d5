//! The computer opponent: an exact solver for plain rules, and a tree search for all others.
//!
//! [`Computer`] takes the questions. It hands plain rules to `solver` when an exact answer is
//! wanted, and everything else to `search`. The search sees a game through one of two models:
//! `bitboard` for rules with one disc and no hooks, and `general` for any mod. Every search stops
//! at its [`SearchLimits`]. `docs/opponent.md` explains the method.
//!
//! Everything here may think for long, so the window calls it on a worker.

mod bitboard;
mod computer;
mod error;
mod general;
mod interruption;
mod level;
mod limits;
mod reproduce;
mod review;
mod search;
mod searcher;
mod shares;
mod simulation;
pub mod solver;
mod solver_adapter;
mod statistics;
#[cfg(test)]
mod tests;
mod value;

pub use computer::Computer;
pub use error::SearchError;
pub use interruption::SearchFault;
pub use level::ComputerLevel;
pub use limits::{SearchLimits, cores};
pub use reproduce::Reproduction;
pub use review::{LosingMove, Review};
pub use simulation::Simulation;
pub use statistics::{ResultCounts, Statistics};
pub use value::{Assessment, Proof, Value};
