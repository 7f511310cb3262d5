//! The computer opponent: an exact solver for plain rules, and a search for all others.
//! `docs/opponent.md` explains the method.
//!
//! Everything here may think for long, so the window calls it on a worker.

mod bitboard;
mod computer;
mod effort;
mod error;
mod exact;
mod figures;
mod general;
mod level;
mod reproduce;
mod review;
mod search;
mod shares;
mod simulation;
pub mod solver;
#[cfg(test)]
mod tests;
mod thinker;
mod value;

pub use computer::Computer;
pub use effort::{Effort, Pace, cores};
pub use error::{SearchError, SearchFault};
pub use figures::{Figures, Tally};
pub use level::{Level, Refusal};
pub use reproduce::Reproduction;
pub use review::{Mistake, Review};
pub use simulation::Simulation;
pub use value::{Assessment, Proof, Value};
