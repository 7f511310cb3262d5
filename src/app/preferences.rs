//! The settings as they apply to this run, in which `--lang` can stand in for the language.

use super::disk_writer::DiskWriter;
use crate::look::Language;
use crate::render::DisplayOptions;
use crate::store::Settings;

pub struct Preferences {
    /// What the file holds.
    stored: Settings,
    /// What the menu shows. It differs only while `--lang` holds.
    shown: Settings,
    system_language: Language,
}

impl Preferences {
    pub fn new(stored: Settings, forced_language: Option<Language>) -> Self {
        let shown = Settings { language: forced_language.or(stored.language), ..stored.clone() };
        Self { stored, shown, system_language: Language::of_system() }
    }

    pub fn settings(&self) -> &Settings {
        &self.shown
    }

    pub fn language(&self) -> Language {
        self.shown.language.unwrap_or(self.system_language)
    }

    pub fn display_options(&self) -> DisplayOptions {
        DisplayOptions {
            language: self.language(),
            reduced_motion: self.shown.reduced_motion,
            high_contrast: self.shown.high_contrast,
        }
    }

    pub fn volume(&self) -> u8 {
        if self.shown.muted { 0 } else { self.shown.volume }
    }

    /// Applies new settings and writes them. The language is stored only if it was changed.
    pub fn change(&mut self, chosen: Settings, disk: &DiskWriter) {
        let mut stored = chosen.clone();
        if chosen.language == self.shown.language {
            stored.language = self.stored.language;
        }
        let before = std::mem::replace(&mut self.stored, stored.clone());
        disk.keep_settings(stored, before);
        self.shown = chosen;
    }
}
