//! Turns a Lua file into rules and a look.
//!
//! Each folder has one job, and imports only from those before it:
//!
//! 1. `files` finds a mod and reads its files.
//! 2. `scan` parses Lua source, for the questions that a running Lua cannot answer.
//! 3. `sandbox` runs Lua within limits, and turns its errors into faults.
//! 4. `table` checks the table that a mod returns, and reads the rules and the look from it.
//! 5. `game` gives the mod's hooks their `game` object, and calls them for the referee.
//! 6. `load` takes a mod through all of those steps.
//! 7. `check` looks for the mistakes that loading does not show.
//!
//! They share `keys` and `hook_keys`, which list what a mod's table may hold, `values`, which
//! converts between Lua and Rust, and `suggest`, which guesses what a misspelt name should be.

mod check;
mod files;
mod game;
mod hook_keys;
mod keys;
mod load;
mod sandbox;
mod scan;
mod suggest;
mod table;
#[cfg(any(test, feature = "internals"))]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod values;

pub use check::{Audit, find_typos};
pub use files::{
    DEFAULT_MOD, ModNotFound, Origin, SourceLoader, Sources, definitions, find, mod_names,
};
pub use game::{GameAccess, WRITING_METHODS, add_readers, computed_field, needs_colon};
pub use hook_keys::hook_name;
pub use load::{ListedMod, LoadedMod, ShowCommand, list, pack, referee_of_table};
pub use sandbox::{
    LoadedModules, LuaBudget, LuaLimits, Sandbox, WatchError, Watchdog, mute_this_thread,
};
pub use suggest::{advice, nearest};
pub use table::{ModOption, OptionChoices};
