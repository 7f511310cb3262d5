//! The search's model of any mod, which plays every move through the referee.
//!
//! No mod says what is good for a player, so `calibration.rs` learns weights from random games.
//! `evaluator.rs` values a position with those, from the open lines of `windows.rs` and, in a solo
//! round, the shape of the stack in `stack.rs`. `model.rs` offers all of that to the search,
//! with the playouts of `playout.rs`.

mod calibration;
mod evaluator;
mod line_record;
mod model;
mod playout;
mod stack;
mod windows;

pub use calibration::{Calibration, MIN_LINE_WEIGHT, Weights, line_length};
pub use evaluator::Evaluator;
pub use line_record::LineRecord;
pub use model::RefereeModel;
pub use stack::{headroom, placing_penalty};
pub use windows::LineWindows;
