//! The keys that a mod's table may have. They are also how a mod is told from a helper file.

use super::hook_keys::HOOK_KEYS;
use super::values::{as_whole, table_keys};
use mlua::Value;

/// The keys of version 1, other than its hooks.
pub const DATA_KEYS: [&str; 17] = [
    "api",
    "name",
    "description",
    "columns",
    "rows",
    "win_length",
    "wrap",
    "players",
    "layout",
    "pieces",
    "deal",
    "preview",
    "actions",
    "descent",
    "gravity",
    "repetition",
    "theme",
];

/// The keys that version 2 of the contract added.
pub const VERSION_2_KEYS: [&str; 12] = [
    "hold",
    "lock",
    "kinds",
    "connect",
    "teams",
    "options",
    "configure",
    "hud",
    "hidden_rows",
    "author",
    "version",
    "license",
];

pub fn all_keys() -> Vec<&'static str> {
    [&DATA_KEYS[..], &HOOK_KEYS, &VERSION_2_KEYS].concat()
}

fn is_among(key: &Value, known: &[&str]) -> bool {
    key.as_string().is_some_and(|key| known.iter().any(|known| key == known))
}

fn is_version_1_key(key: &Value) -> bool {
    is_among(key, &DATA_KEYS) || is_among(key, &HOOK_KEYS)
}

fn is_mod_key(key: &Value) -> bool {
    is_version_1_key(key) || is_among(key, &VERSION_2_KEYS)
}

/// Whether each file that requires this result gets a copy of its own, as a mod to build on.
///
/// Helpers such as `{ options = … }` were shared before those keys existed, and must stay so. So a
/// table with a newer key counts as a mod only if it sets `api`.
pub fn is_copied_mod(value: &Value) -> bool {
    let Value::Table(table) = value else { return false };
    let api = table.raw_get("api").ok().as_ref().and_then(as_whole);
    let is_known = if api > Some(1) { is_mod_key } else { is_version_1_key };
    !table.is_empty() && table_keys(table).all(|key| is_known(&key))
}

/// What a file is, going by what it returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Mod,
    Helper,
    /// It is a helper if a mod requires it. Otherwise it is a mod, which may well be broken.
    Undecided,
}

impl FileKind {
    pub fn of_result(value: &Value) -> Self {
        let table = match value {
            Value::Nil => return Self::Undecided,
            Value::Table(table) => table,
            _ => return Self::Helper,
        };
        // The newer keys alone prove nothing, since helpers have long had the same names.
        let has_mod_key = table_keys(table).any(|key| is_version_1_key(&key));
        if table_keys(table).all(|key| is_mod_key(&key)) {
            return if has_mod_key { Self::Mod } else { Self::Undecided };
        }
        let mut entries = table.pairs::<Value, Value>().flatten();
        if !has_mod_key && entries.any(|(key, value)| is_helper_entry(&key, &value)) {
            Self::Helper
        } else {
            Self::Undecided
        }
    }
}

/// A mod's table is never a list, and its only functions are hooks, whose names start with `on`.
fn is_helper_entry(key: &Value, value: &Value) -> bool {
    match key {
        Value::String(name) => value.is_function() && !name.as_bytes().starts_with(b"on"),
        _ => true,
    }
}
