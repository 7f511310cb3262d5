//! A match: its four states, the selector, the drop physics, the tally and the history.
//!
//! It runs on inputs and elapsed milliseconds alone, so the window, a spec and a GIF export all
//! play the very same match. A [`Match`] is plain data and cheap to copy; a copy is a snapshot.

mod beats;
mod controls;
mod dropping;
mod input;
mod physics;
mod puppet;
mod record;
mod round;
mod selector;
mod state;
mod steered;
#[cfg(test)]
mod tests;

pub use beats::{Beat, Slide};
pub use dropping::Dropping;
pub use input::{Cue, Input, Ticket};
pub use physics::{CELL, Falling, GRAVITY};
pub use record::Record;
pub use round::{Moment, Round};
pub use selector::Selector;
pub use state::{Gain, Match, Refusal, Stamped, State};
