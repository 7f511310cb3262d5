//! The keys that `match:press` takes, which are those of the default bindings.

use crate::controls::{Action, Bindings, Key, KeyContext};
use crate::mods::{self, values};
use mlua::{Error, Result, Value};

/// The action of the key that a spec names. A key that does nothing in a match is a slip.
pub fn action(key: &Value) -> Result<Action> {
    let name = match values::as_whole(key) {
        Some(digit) => digit.to_string(),
        None => values::string(key, "a key")?.to_string_lossy(),
    };
    // A spec must give the same result for everyone, so it never reads the user's own bindings.
    let bindings = Bindings::default();
    let entry = name.parse().ok().and_then(|key| bindings.action(key, KeyContext::Match));
    entry.map(|entry| entry.action).ok_or_else(|| {
        let names = key_names();
        let advice = mods::advice(&name, names.iter().map(String::as_str));
        Error::runtime(format!("there is no key named {name:?}; {advice}"))
    })
}

fn key_names() -> Vec<String> {
    let bindings = Bindings::default();
    let in_match = bindings.rows().filter(|(entry, _)| entry.contexts.contains(&KeyContext::Match));
    in_match.flat_map(|(_, keys)| keys).map(Key::to_string).collect()
}
