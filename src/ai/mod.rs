//! The computer opponent: exact solvers, and searches that estimate.
//!
//! [`Computer`] takes the questions. For an exact answer it hands plain rules to `solver`, and other
//! duels to `general_solver`. For an estimate it has three searches. The tree search of `search` takes
//! any rules, and sees a game through one of two models: `bitboard` for one disc and no hooks, and
//! `general` for any mod. `alpha_beta` looks deeper where two sides play for lines, and `planner` is
//! for someone who plays alone with dealt pieces. Every search stops at its [`SearchLimits`].
//! `docs/opponent.md` explains the methods. `review` and `puzzle` build on them to teach, as
//! `docs/learning.md` explains.
//!
//! Everything here may think for long, so the window calls it on a worker.

mod alpha_beta;
mod bitboard;
mod computer;
mod error;
mod general;
mod general_solver;
mod interruption;
mod level;
mod limits;
mod move_order;
mod planner;
mod prover;
mod puzzle;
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
mod unsolved;
mod value;

pub use computer::Computer;
pub use error::SearchError;
pub use general_solver::{DEFAULT_MEMORY_MIB, GeneralSolver};
pub use interruption::SearchFault;
pub use level::ComputerLevel;
pub use limits::{SearchLimits, cores};
pub use puzzle::{PUZZLE_PLIES, Puzzle, PuzzleAnswer, PuzzleFinder, Refutation};
pub use reproduce::Reproduction;
pub use review::{JudgedMove, Review, ShownThreat, Verdict};
pub use simulation::Simulation;
pub use statistics::{ResultCounts, Statistics};
pub use unsolved::Unsolved;
pub use value::{Assessment, Proof, Value};
