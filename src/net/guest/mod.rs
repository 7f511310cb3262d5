//! The end of a player who has joined, or of a watcher.

mod connection;
mod joined_match;
mod joining;
mod memory;

pub use joining::Guest;
