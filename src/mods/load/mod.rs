//! Takes a mod from its files to rules and a look.
//!
//! `loaded_mod` does that for one mod, and `list` for every mod that the user has. `pack` joins
//! the files that loading used into one. `contract_use` and `show_command` tell how a loaded mod is
//! saved, and how a command names it.

mod contract_use;
mod list;
mod loaded_mod;
mod pack;
mod show_command;

pub use list::{ListedMod, list};
pub use loaded_mod::{LoadedMod, referee_of_table};
pub use pack::pack;
pub use show_command::ShowCommand;
