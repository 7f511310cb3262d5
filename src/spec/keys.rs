//! The names of the keys that `match:press` takes.

use crate::mods::{self, values};
use crate::play::Input;
use mlua::{Error, Result, Value};

/// Those with no input belong to the window, above the match.
pub const KEYS: [(&str, Option<Input>); 18] = [
    ("left", Some(Input::Left)),
    ("right", Some(Input::Right)),
    ("up", Some(Input::Up)),
    ("down", Some(Input::Down)),
    ("space", Some(Input::Space)),
    ("tab", Some(Input::NextOffer)),
    ("shift+tab", Some(Input::PreviousOffer)),
    ("u", Some(Input::Undo)),
    ("ctrl+z", Some(Input::Undo)),
    ("r", Some(Input::Redo)),
    ("ctrl+y", Some(Input::Redo)),
    ("p", Some(Input::Pause)),
    ("h", None),
    ("v", None),
    ("m", None),
    ("esc", None),
    ("escape", None),
    ("enter", None),
];

pub fn input(key: &Value) -> Result<Option<Input>> {
    let name = match values::as_whole(key) {
        Some(digit) => digit.to_string(),
        None => values::string(key, "a key")?.to_string_lossy().to_lowercase(),
    };
    if let [digit @ b'1'..=b'9'] = name.as_bytes() {
        return Ok(Some(Input::PlayIn(digit - b'1')));
    }
    KEYS.iter().find(|(known, _)| *known == name).map(|(_, input)| *input).ok_or_else(|| {
        let advice = mods::advice(&name, KEYS.iter().map(|(name, _)| *name).chain(["1 to 9"]));
        Error::runtime(format!("there is no key named {name:?}; {advice}"))
    })
}
