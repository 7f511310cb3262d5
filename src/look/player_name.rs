//! The name that a person gives to a player.

use super::text::printable;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// One line of plain text. An empty name leaves the player the one that the mod gave.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct PlayerName(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name can have up to {} characters", PlayerName::MAX_CHARS)]
    TooLong,
    #[error("a name must be one line of plain text, with no control characters")]
    NotPlain,
}

impl PlayerName {
    pub const MAX_CHARS: usize = 20;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Whether a character can stand in one line of text without acting on what shows it.
pub fn is_plain(character: char) -> bool {
    let text = character.to_string();
    let ends_a_line = matches!(character, '\u{2028}' | '\u{2029}');
    !character.is_control() && !ends_a_line && printable(&text) == text
}

impl FromStr for PlayerName {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = text.trim();
        if name.chars().count() > Self::MAX_CHARS {
            return Err(NameError::TooLong);
        }
        if !name.chars().all(is_plain) {
            return Err(NameError::NotPlain);
        }
        Ok(Self(name.to_owned()))
    }
}

impl TryFrom<String> for PlayerName {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl From<PlayerName> for String {
    fn from(name: PlayerName) -> Self {
        name.0
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
