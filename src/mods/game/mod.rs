//! Calls a mod's hooks for the referee, and gives them their `game` object.
//!
//! `methods` holds what `game` can do. `hooks` calls the mod's function for each event of a turn,
//! and lends it the game for as long as it runs.

mod hooks;
mod methods;

pub use hooks::LuaHooks;
#[cfg(test)]
pub use methods::add_writers;
pub use methods::{GameAccess, WRITING_METHODS, add_readers, needs_colon};
