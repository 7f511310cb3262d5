//! Notices that a mod's files were saved. It looks at them by name, so a save by renaming counts.

use crate::app::open_match::OpenMatch;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// How many milliseconds pass between two looks.
const LOOK_MS: f64 = 70.0;

/// What tells one saving of a file from the next.
#[derive(Clone, Copy, PartialEq, Eq)]
struct FileVersion {
    length: u64,
    modified: Option<SystemTime>,
    created: Option<SystemTime>,
}

impl FileVersion {
    /// It is `None` while there is no such file.
    fn of(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok()?;
        Some(Self {
            length: file.len(),
            modified: file.modified().ok(),
            created: file.created().ok(),
        })
    }
}

#[derive(Default)]
pub struct FileWatch {
    files: HashMap<PathBuf, Option<FileVersion>>,
    changed_at_last_look: bool,
    since_look_ms: f64,
}

impl FileWatch {
    /// Watches the files of a match's rules, if they are the user's own.
    pub fn of(open: &OpenMatch) -> Self {
        let mut watch = Self::default();
        if let Some(main) = open.provenance.own_file() {
            let real_main = main.canonicalize().unwrap_or_else(|_| main.to_owned());
            let names = open.game_mod.sources.files.keys();
            let helpers =
                names.map(|name| real_main.with_file_name(name)).filter(|path| path.is_file());
            watch.follow(helpers.chain([main.to_owned()]).collect());
        }
        watch
    }

    /// Watches `paths` from now on. Those that it knew keep the version that it last saw, so that
    /// a save made while the mod was loading is not missed.
    pub fn follow(&mut self, paths: Vec<PathBuf>) {
        let known = std::mem::take(&mut self.files);
        for path in paths {
            let version = known.get(&path).copied().unwrap_or_else(|| FileVersion::of(&path));
            self.files.insert(path, version);
        }
    }

    /// Whether a file has changed and then stayed as it is for one look. The wait is for editors
    /// that empty a file before they fill it, which should not flash an error.
    pub fn was_saved(&mut self, elapsed: f64) -> bool {
        self.since_look_ms += elapsed;
        if self.since_look_ms < LOOK_MS {
            return false;
        }
        self.since_look_ms = 0.0;
        let mut is_changing = false;
        for (path, known) in &mut self.files {
            let version = FileVersion::of(path);
            is_changing |= version != *known;
            *known = version;
        }
        let was_changing = std::mem::replace(&mut self.changed_at_last_look, is_changing);
        was_changing && !is_changing
    }
}
