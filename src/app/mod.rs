//! The game in its window: screens, the threads that serve them, hot reload and sound.
//!
//! `application.rs` is all of it but the window itself. It takes events and the time, and draws on
//! a canvas, so it runs with no display. `window` is the loop around it. The match belongs to a
//! thread of its own, in `runner`, and everything else here only reads its snapshots.

mod application;
mod computer_worker;
mod disk_writer;
mod event;
mod key_repeat;
mod last_match;
mod match_screen;
mod menu;
mod navigator;
mod notices;
mod open_match;
mod opening;
mod preferences;
mod provenance;
mod replay_screen;
mod runner;
mod screen;
mod sound;
#[cfg(test)]
mod tests;
mod view;
mod window;
mod words;

pub use open_match::OpenMatch;
pub use opening::{Launch, OpenError, open_mod, open_save, restore_save, resume};
pub use provenance::Provenance;
pub use window::run;
