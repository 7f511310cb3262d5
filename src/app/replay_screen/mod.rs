//! Stepping through a round. That is a replay, and with the computer's opinion it is a review.

mod analysis;
mod captions;
mod screen;

pub use screen::ReplayScreen;
