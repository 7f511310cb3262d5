//! Saves and settings.

mod folders;

pub use folders::Folders;
