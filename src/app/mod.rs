//! The game in its window: screens, the threads that serve them, hot reload and sound.
//!
//! `application.rs` is all of it but the window itself. It takes events and the time, and draws on
//! a canvas, so it runs with no display. `window` is the loop around it. The match belongs to a
//! thread of its own, in `runner`, and everything else here only reads its snapshots.

mod application;
mod clipboard;
mod computer_worker;
mod disk_writer;
mod event;
mod first_screen;
mod kept_mod;
mod key_repeat;
mod launch;
mod launch_context;
mod loader;
mod match_screen;
mod menu;
mod narration;
mod navigator;
mod notices;
pub mod online;
mod open_match;
mod opening;
mod preferences;
mod provenance;
mod puzzle_screen;
mod replay_screen;
mod runner;
mod screen;
mod services;
mod sharing;
mod sound;
#[cfg(test)]
mod tests;
mod text;
mod view;
mod window;
mod words;

pub use launch::Launch;
pub use launch_context::{LaunchContext, NetworkFlags};
pub use match_screen::SaveStatus;
pub use open_match::OpenMatch;
pub use opening::{OpenError, open_mod, open_save, restore_save};
pub use provenance::Provenance;
pub use text::{TextEnd, run_as_text};
pub use window::run;
