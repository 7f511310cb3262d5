//! Saves and settings. Everything here waits for the disk, so the window calls it on a worker.

mod disk;
mod folders;
mod save;
mod scores;
mod seat;
mod settings;
mod shelf;
#[cfg(test)]
mod tests;

pub use folders::Folders;
pub use save::{Identity, Save};
pub use scores::{best_score, keep_score};
pub use seat::Seat;
pub use settings::Settings;
pub use shelf::{Kind, Slot, keep_round, last_match, saves};
