//! A match in a terminal, in plain sentences: for a screen reader, a remote shell or a script.
//!
//! It is the same `MatchScreen` as the window's, so it saves, counts results and reloads alike.
//! Its notices go to standard output, and its moves are made at once.

mod commands;
mod input;
mod prompt;
mod terminal;

pub use terminal::{TextEnd, run_as_text};
