//! Runs a match on a thread of its own, so that no mod can freeze a frame.
//!
//! That thread is the match's one owner. The window sends it commands, which it carries out in
//! order, and after each it publishes a snapshot that nobody can change. The computer sends its
//! moves to the same queue. So the window never has to guess what state the match is in.

mod advisor;
mod foreseer;
mod match_runner;
mod messages;
mod mirror;
mod owner;
mod reload;
mod snapshot;
mod steering_input;
mod teller;

pub use match_runner::MatchRunner;
pub use messages::{MatchCommand, MatchNews};
pub use mirror::Wish;
#[cfg(feature = "online")]
pub use mirror::{AgreedRound, RemoteUpdate};
pub use snapshot::{Hint, Presentation, Snapshot};
