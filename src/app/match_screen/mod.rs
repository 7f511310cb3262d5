//! The match being played, with what the window does about it: saving, best scores and reloads.

mod autosave;
mod best_score;
mod file_watch;
mod screen;

pub use screen::MatchScreen;
