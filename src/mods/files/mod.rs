//! Finds mods and reads their files. Nothing here runs Lua.
//!
//! `find` turns a name into an `Origin`. A `SourceLoader` reads the main file from there, and each
//! file that it requires, and keeps their text as `Sources`. `bundle` holds the files that are
//! compiled into the program.

mod bundle;
mod find;
mod loader;
mod origin;
mod shell;
mod sources;

pub use bundle::{DEFAULT_MOD, definitions, mod_names};
pub use find::{ModNotFound, candidates, find};
pub use loader::{SourceLoader, file_beside_mod};
pub use origin::Origin;
pub use shell::shell_word;
pub use sources::{Sources, bundled_key, is_bundled, lua_code};
