//! The keys that a mod's table may have. They are also how a mod is told from a helper file.

use super::hook_keys::HOOK_KEYS;
use super::values::table_keys;
use mlua::Value;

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

pub fn all_keys() -> Vec<&'static str> {
    [&DATA_KEYS[..], &HOOK_KEYS].concat()
}

fn is_mod_key(key: &Value) -> bool {
    let Value::String(key) = key else { return false };
    DATA_KEYS.iter().chain(&HOOK_KEYS).any(|known| key == known)
}

/// Whether a file's result has keys, and none that a mod cannot have.
pub fn is_mod(value: &Value) -> bool {
    let Value::Table(table) = value else { return false };
    !table.is_empty() && table_keys(table).all(|key| is_mod_key(&key))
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
        if is_mod(value) {
            return Self::Mod;
        }
        let has_mod_key = table_keys(table).any(|key| is_mod_key(&key));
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
