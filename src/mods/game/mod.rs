//! Calls a mod's hooks for the referee, and gives them their `game` object.
//!
//! `readers`, `writers` and `slide` hold what `game` can do, and `fields` what else it tells.
//! `hooks` calls the mod's function for each event of a turn, and lends it the game for as long as
//! it runs. For searches, `caching_hooks` puts the `cache` in front of those calls.

mod cache;
mod caching_hooks;
mod fields;
mod hooks;
mod methods;
mod readers;
mod slide;
mod writers;

pub use caching_hooks::CachingHooks;
pub use fields::{COMPUTED_FIELDS, computed_field};
pub use hooks::LuaHooks;
pub use methods::{GameAccess, needs_colon};
pub use readers::add_readers;
pub use writers::WRITING_METHODS;
#[cfg(test)]
pub use writers::add_writers;
