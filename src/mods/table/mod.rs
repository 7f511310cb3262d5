//! Checks the table that a mod returns, and reads the rules and the look from it.
//!
//! A `ModTable` is the mod's own table with the `defaults` behind it. Each value is read as a
//! `Field`, which knows its path in the table, so that an error can name the key and find its line.
//! `rules` and `look` read the two halves of a mod, and the other files each read one group of keys.

mod connect;
mod defaults;
mod descriptions;
mod drawing;
mod field;
mod functions;
mod hud;
mod kinds;
mod look;
mod mod_table;
mod offers;
mod options;
mod players;
mod rules;
mod skin;
mod steering;
mod version;

pub use defaults::ModDefaults;
pub use functions::{HookFunction, ModFunctions};
pub use look::read_look;
pub use mod_table::ModTable;
pub use options::{ModOption, OptionChoices};
pub use rules::{DESCENT_MS, read_rules};
pub use version::declares_version_2;
#[cfg(test)]
pub use {
    connect::CONNECT_KEYS,
    hud::{COUNTER_KEYS, HUD_KEYS},
    kinds::KIND_KEYS,
    look::{PLAYER_KEYS, THEME_KEYS},
    offers::{ACTION_KEYS, PIECE_KEYS},
    options::OPTION_KEYS,
    skin::LAYER_KEYS,
    steering::LOCK_KEYS,
};
