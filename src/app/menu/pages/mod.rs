//! The pages of the menu.
//!
//! A new page is a file here that implements `Page`, and a row in the table of `main.rs`.

#[cfg(feature = "online")]
mod friend;
mod help;
mod keys;
#[cfg(feature = "online")]
mod local_games;
mod main;
mod mods;
mod option_trial;
mod puzzles;
mod saved_match;
mod saves;
mod seats;
mod settings;
mod setup;
mod share;
mod statistics;
mod text_entry;

pub use help::HelpPage;
pub use main::MainPage;
pub use mods::ModsPage;
pub use puzzles::PuzzlesPage;
pub use setup::SetupPage;
pub use share::SharePage;
