//! A key with its modifiers, whatever the system and the keyboard's layout.

use crate::look::Language;
use std::fmt;
use std::str::FromStr;

const FUNCTION_KEYS: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyCode {
    Left,
    Right,
    Up,
    Down,
    Space,
    Tab,
    Enter,
    Escape,
    Backspace,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Pause,
    /// F1 to F12.
    Function(u8),
    /// A lower-case letter or a sign as it is printed on the key, or a digit. It is always ASCII.
    Character(char),
}

/// Each key that has a name: that name in the settings and in specs, and the phrase on its cap.
const NAMED_KEYS: [(KeyCode, &str, &str); 16] = [
    (KeyCode::Left, "left", "←"),
    (KeyCode::Right, "right", "→"),
    (KeyCode::Up, "up", "↑"),
    (KeyCode::Down, "down", "↓"),
    (KeyCode::Space, "space", "cap.space"),
    (KeyCode::Tab, "tab", "cap.tab"),
    (KeyCode::Enter, "enter", "cap.enter"),
    (KeyCode::Escape, "esc", "cap.escape"),
    (KeyCode::Backspace, "backspace", "cap.backspace"),
    (KeyCode::Insert, "insert", "cap.insert"),
    (KeyCode::Delete, "delete", "cap.delete"),
    (KeyCode::Home, "home", "cap.home"),
    (KeyCode::End, "end", "cap.end"),
    (KeyCode::PageUp, "page_up", "cap.page_up"),
    (KeyCode::PageDown, "page_down", "cap.page_down"),
    (KeyCode::Pause, "pause", "cap.pause"),
];

/// Other names that people give to those keys.
const OTHER_NAMES: [(&str, KeyCode); 5] = [
    ("escape", KeyCode::Escape),
    ("return", KeyCode::Enter),
    ("del", KeyCode::Delete),
    ("pageup", KeyCode::PageUp),
    ("pagedown", KeyCode::PageDown),
];

impl KeyCode {
    /// `name` is in lower case.
    fn named(name: &str) -> Option<Self> {
        if let [byte] = name.as_bytes() {
            return byte.is_ascii_graphic().then(|| Self::Character(char::from(*byte)));
        }
        if let Some(Ok(number @ 1..=FUNCTION_KEYS)) = name.strip_prefix('f').map(str::parse) {
            return Some(Self::Function(number));
        }
        let usual_names = NAMED_KEYS.into_iter().map(|(code, name, _)| (name, code));
        usual_names.chain(OTHER_NAMES).find(|(known, _)| *known == name).map(|(_, code)| code)
    }

    /// The key's name and the phrase on its cap, if it is in the table of names.
    fn name_and_cap(self) -> Option<(&'static str, &'static str)> {
        let (_, name, cap) = NAMED_KEYS.into_iter().find(|(code, ..)| *code == self)?;
        Some((name, cap))
    }
}

impl fmt::Display for KeyCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Function(number) => write!(f, "f{number}"),
            Self::Character(character) => write!(f, "{character}"),
            named => f.write_str(named.name_and_cap().map_or("", |(name, _)| name)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub code: KeyCode,
    /// On macOS, Command counts as Ctrl.
    pub ctrl: bool,
    pub shift: bool,
}

impl Key {
    /// The key by itself, with no modifier.
    pub fn plain(code: KeyCode) -> Self {
        Self { code, ctrl: false, shift: false }
    }

    /// What is written on the key's cap on screen, such as `Ctrl+Z`.
    pub fn cap(self, language: Language) -> String {
        let mut parts = Vec::new();
        if self.ctrl {
            parts.push(language.phrase("cap.ctrl").to_owned());
        }
        if self.shift {
            parts.push(language.phrase("cap.shift").to_owned());
        }
        parts.push(match self.code.name_and_cap() {
            Some((_, cap)) => language.phrase(cap).to_owned(),
            None => self.code.to_string().to_uppercase(),
        });
        parts.join("+")
    }
}

/// Writes the key as the settings and specs name it, such as `ctrl+z`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ctrl = if self.ctrl { "ctrl+" } else { "" };
        let shift = if self.shift { "shift+" } else { "" };
        write!(f, "{ctrl}{shift}{}", self.code)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no key of that name")]
pub struct UnknownKey;

/// Reads a key's name in any letter case, with its modifiers in any order.
impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, UnknownKey> {
        let text = text.to_ascii_lowercase().replace(' ', "");
        let mut name = text.as_str();
        let mut ctrl = false;
        let mut shift = false;
        while let Some((modifier, rest)) = name.split_once(['+', '-']) {
            match modifier {
                "ctrl" | "control" | "cmd" => ctrl = true,
                "shift" => shift = true,
                // This sign is the key itself, or a mistake that the name will show.
                _ => break,
            }
            name = rest;
        }
        if let Some(direction @ ("left" | "right" | "up" | "down")) = name.strip_suffix("arrow") {
            name = direction;
        }
        let code = KeyCode::named(name).ok_or(UnknownKey)?;
        Ok(Self { code, ctrl, shift })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_read_as_people_type_it_and_written_in_one_way() {
        for (typed, written) in [
            ("Left", "left"),
            ("Escape", "esc"),
            ("Right Arrow", "right"),
            ("Ctrl-Z", "ctrl+z"),
            ("ctrl+-", "ctrl+-"),
            ("-", "-"),
            ("Page Up", "page_up"),
            ("Shift + Ctrl + Z", "ctrl+shift+z"),
            ("F12", "f12"),
            ("f", "f"),
            ("ctrl++", "ctrl++"),
        ] {
            assert_eq!(typed.parse::<Key>().unwrap().to_string(), written);
        }
        for typed in ["", "f13", "alt+x", "ctrl+", "é", "lefty"] {
            assert_eq!(typed.parse::<Key>(), Err(UnknownKey), "{typed}");
        }
    }
}
