//! Takes a mod from its files to rules and a look.
//!
//! `loaded_mod` does that for one mod, and `list` for every mod that the user has. `pack` joins
//! the files that loading used into one.

mod list;
mod loaded_mod;
mod pack;

pub use list::{ListedMod, list};
pub use loaded_mod::{LoadedMod, referee_of_table};
pub use pack::pack;
