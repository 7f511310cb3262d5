//! What can be wrong in the settings file.

use super::handling::HandlingTime;
use crate::controls::{BindingError, MAX_KEYS};
use crate::look::{Language, printable};
use crate::support::Diagnostic;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsProblem {
    Unreadable(String),
    /// The line is not TOML, for the reason that the parser gave.
    Syntax(String),
    Language,
    Volume,
    Relay,
    Handling(HandlingTime),
    /// The setting of this name is neither true nor false.
    Switch(&'static str),
    /// The name is unknown, and nearly this one.
    Misspelt(&'static str),
    /// `keys` is not a table.
    KeysNotATable,
    /// The setting of this name is in the table of keys, as a line added at the end of a file is.
    AmongKeys(&'static str),
    UnknownKey(String),
    Binding(BindingError),
}

impl SettingsProblem {
    fn describe(&self, language: Language) -> String {
        let with = |phrase, detail: &str| language.fill(phrase, &[("detail", &detail)]);
        match self {
            Self::Unreadable(why) => with("mistake.unreadable", why),
            Self::Syntax(why) => with("mistake.syntax", why),
            Self::Language => {
                let codes: Vec<_> = Language::all().map(|known| format!("\"{known}\"")).collect();
                with("mistake.language", &codes.join(", "))
            }
            Self::Relay => language.phrase("mistake.relay").into(),
            Self::Volume => language.phrase("mistake.volume").into(),
            Self::Handling(time) => {
                language.fill("mistake.handling", &[("name", &time.name()), ("most", &time.most())])
            }
            Self::Switch(name) => with("mistake.switch", name),
            Self::Misspelt(name) => with("mistake.misspelt", name),
            Self::KeysNotATable => language.phrase("mistake.keys_table").into(),
            Self::AmongKeys(name) => with("mistake.among_keys", name),
            Self::UnknownKey(name) => with("mistake.unknown_key", &printable(name)),
            Self::Binding(BindingError::WrongCount) => {
                with("mistake.key_count", &MAX_KEYS.to_string())
            }
            Self::Binding(BindingError::Clash { key, other }) => {
                language.fill("mistake.key_clash", &[("key", key), ("other", &other.name())])
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsMistake {
    pub(super) path: PathBuf,
    /// The line's number and its text.
    pub(super) line: Option<(usize, String)>,
    pub(super) problem: SettingsProblem,
}

impl SettingsMistake {
    pub fn diagnostic(&self, language: Language) -> Diagnostic {
        let file = self.path.display().to_string();
        let diagnostic = Diagnostic::new(file, self.problem.describe(language));
        match &self.line {
            Some((number, text)) => diagnostic.at_line(*number, printable(text)),
            None => diagnostic,
        }
    }
}
