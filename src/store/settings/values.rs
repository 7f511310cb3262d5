//! The settings themselves, and the name and the form of each in the file.

use super::handling::{Handling, HandlingTime};
use super::mistake::SettingsProblem;
use crate::controls::Bindings;
use crate::look::Language;
use crate::store::relay_choice::RelayChoice;
use std::sync::LazyLock;
use toml_edit::Value;

/// The name of the table that holds the keys of each action.
pub const KEYS_TABLE: &str = "keys";
const SYSTEM_LANGUAGE: &str = "auto";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub handling: Handling,
    pub relay: RelayChoice,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 70,
            muted: false,
            reduced_motion: false,
            high_contrast: false,
            handling: Handling::default(),
            relay: RelayChoice::default(),
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    /// Every setting but the keys, as the file holds it.
    pub(super) fn values(&self) -> Vec<(&'static str, Value)> {
        let mut values = vec![
            ("language", self.language.map_or(SYSTEM_LANGUAGE, Language::code).into()),
            ("volume", i64::from(self.volume).into()),
            ("muted", self.muted.into()),
            ("reduced_motion", self.reduced_motion.into()),
            ("high_contrast", self.high_contrast.into()),
            ("relay", self.relay.to_string().into()),
        ];
        values.extend(
            HandlingTime::ALL.map(|time| (time.name(), i64::from(self.handling.get(time)).into())),
        );
        values
    }

    /// Takes one of those from the file. `value` is `None` if it is a table or cannot be read.
    pub(super) fn set(&mut self, name: &str, value: Option<&Value>) -> Result<(), SettingsProblem> {
        let switch = |name| value.and_then(Value::as_bool).ok_or(SettingsProblem::Switch(name));
        match name {
            "language" => {
                self.language = match value.and_then(Value::as_str) {
                    Some(SYSTEM_LANGUAGE) => None,
                    code => Some(code.and_then(Language::named).ok_or(SettingsProblem::Language)?),
                };
            }
            "volume" => match value.and_then(Value::as_integer) {
                Some(volume @ 0..=100) => self.volume = volume as u8,
                _ => return Err(SettingsProblem::Volume),
            },
            "relay" => {
                let chosen = value.and_then(Value::as_str).and_then(|text| text.parse().ok());
                self.relay = chosen.ok_or(SettingsProblem::Relay)?;
            }
            "muted" => self.muted = switch("muted")?,
            "reduced_motion" => self.reduced_motion = switch("reduced_motion")?,
            "high_contrast" => self.high_contrast = switch("high_contrast")?,
            _ if let Some(time) =
                HandlingTime::ALL.into_iter().find(|time| time.name() == name) =>
            {
                let allowed = 0..=time.most().into();
                let milliseconds =
                    value.and_then(Value::as_integer).filter(|it| allowed.contains(it));
                *self.handling.get_mut(time) =
                    milliseconds.ok_or(SettingsProblem::Handling(time))? as u16;
            }
            _ => {
                check_unknown_name(name, Self::names().chain([KEYS_TABLE]))?;
            }
        }
        Ok(())
    }

    pub(super) fn names() -> impl Iterator<Item = &'static str> {
        static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
            Settings::default().values().into_iter().map(|(name, _)| name).collect()
        });
        NAMES.iter().copied()
    }
}

/// An unknown name may be a later release's, so it is a mistake only if it is nearly a known one.
pub fn check_unknown_name(
    name: &str,
    mut known: impl Iterator<Item = &'static str>,
) -> Result<(), SettingsProblem> {
    let plain = name.to_lowercase();
    let is_near = |known: &&str| {
        known.len().abs_diff(plain.len()) < 4 && strsim::osa_distance(known, &plain) < 2
    };
    match known.find(is_near) {
        Some(meant) => Err(SettingsProblem::Misspelt(meant)),
        None => Ok(()),
    }
}
