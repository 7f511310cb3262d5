//! What every screen needs, and none of them owns: the settings, the disk, the notices and the
//! player's statistics.

use super::disk_writer::DiskWriter;
use super::notices::Notices;
use super::preferences::Preferences;
use crate::look::Language;
use crate::store::{Folders, Progress, ProgressChange, ProgressFile, Settings, read_settings};

pub struct Services {
    pub preferences: Preferences,
    pub disk: DiskWriter,
    pub notices: Notices,
    /// What the file of statistics held at launch, and what has been added here since.
    progress: Progress,
}

impl Services {
    pub fn new(folders: Folders, forced_language: Option<Language>, mut notices: Notices) -> Self {
        let (settings, mistakes) = read_settings(&folders.settings);
        let preferences = Preferences::new(settings, forced_language);
        let language = preferences.language();
        notices.report_all(mistakes.iter().map(|mistake| mistake.diagnostic(language)).collect());
        if mistakes.len() > 1 && !notices.are_printed() {
            notices.say(language.fill("mistake.several", &[("count", &mistakes.len())]));
        }
        let stored = ProgressFile::new(&folders.statistics).read();
        let mut disk = DiskWriter::new(folders);
        let progress = stored.unwrap_or_else(|problem| {
            disk.warn_of_progress(problem, &mut notices, language);
            Progress::default()
        });
        Self { preferences, disk, notices, progress }
    }

    pub fn language(&self) -> Language {
        self.preferences.language()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn add_progress(&mut self, change: ProgressChange) {
        self.progress.apply(&change);
        self.disk.keep_progress(change);
    }

    /// Shows a phrase that has no blanks, as a notice.
    pub fn say(&mut self, phrase: &'static str) {
        self.notices.say(self.language().phrase(phrase));
    }

    pub fn change_settings(&mut self, settings: Settings) {
        self.preferences.change(settings, &self.disk);
    }

    pub fn toggle_sound(&mut self) {
        let mut settings = self.preferences.settings().clone();
        settings.muted = !settings.muted;
        self.say(if settings.muted { "notice.sound_off" } else { "notice.sound_on" });
        self.change_settings(settings);
    }

    /// Lets `elapsed` pass, and says whether the notices have changed.
    pub fn advance(&mut self, elapsed: f64) -> bool {
        let language = self.language();
        self.disk.warn_of_failures(&mut self.notices, language);
        self.notices.advance(elapsed)
    }

    /// Waits for the disk, and warns of whatever it refused.
    pub fn close(&mut self) {
        self.disk.flush();
        self.advance(0.0);
    }
}
