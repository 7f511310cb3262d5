//! The match being played, with what the window does about it: saving, records and reloads.

mod autosave;
mod best_score;
mod file_watch;
mod result_counter;
mod screen;

pub use autosave::SaveStatus;
pub use screen::MatchScreen;
