//! The search's model of any mod, which plays every move through the referee.
//!
//! No mod says what is good for a player, so `calibration.rs` learns weights from random games.
//! `evaluator.rs` values a position with those, from the open lines of `windows.rs` and, in a solo
//! round, the shape of the stack in `stack.rs`. `model.rs` offers all of that to the search.

mod calibration;
mod evaluator;
mod model;
mod stack;
mod windows;

pub use calibration::{Calibration, Weights};
pub use model::RefereeModel;
pub use stack::headroom;
