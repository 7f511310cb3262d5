//! A match: its four states, the piece in hand, the drop physics, the tally and the history.
//!
//! A [`Match`] changes only when it is given an action, a move for one of its seats, or some
//! milliseconds. It knows no keys, threads or clock, so the window, a spec and a GIF all play the
//! very same match. It is plain data and cheap to copy, and a copy serves as a snapshot.

mod animation;
mod beat;
mod checkpoints;
mod feedback;
mod foresight;
mod hand;
mod history;
mod inbox;
mod live_round;
mod lock_timer;
mod matches;
mod moment;
mod physics;
mod piece_tags;
mod playback;
mod record;
mod repeat_filter;
mod replay;
mod run;
mod seat;
mod selector;
mod series;
mod state;
mod steered;
mod storyboard;
mod summary;
mod terms;
#[cfg(test)]
mod tests;
mod undo;

pub use animation::Animation;
pub use beat::{Beat, FallingCell};
pub use feedback::Cue;
pub use foresight::Foresight;
pub use inbox::TurnId;
pub use matches::Match;
pub use physics::{CELL, Falling, GRAVITY};
pub use record::Record;
pub use replay::control_replay;
pub use seat::{Seat, Seats};
pub use selector::AimedSpot;
pub use state::MatchState;
pub use summary::MoveSummary;
pub use terms::{MatchTerms, OpenerRule};
