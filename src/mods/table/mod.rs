//! Checks the table that a mod returns, and reads the rules and the look from it.
//!
//! A `ModTable` is the mod's own table with the `defaults` behind it. Each value is read as a
//! `Field`, which knows its path in the table, so that an error can name the key and find its line.
//! `rules`, `offers`, `look` and `skin` each read one group of keys.

mod defaults;
mod field;
mod functions;
mod look;
mod mod_table;
mod offers;
mod rules;
mod skin;

pub use defaults::ModDefaults;
pub use functions::ModFunctions;
pub use look::read_look;
pub use mod_table::ModTable;
pub use rules::{DESCENT_MS, read_rules};
#[cfg(test)]
pub use {
    look::{PLAYER_KEYS, THEME_KEYS},
    offers::{ACTION_KEYS, PIECE_KEYS},
    skin::LAYER_KEYS,
};
