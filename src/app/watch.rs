//! Notices that a mod's files were saved. It looks at them by name, so a save by renaming counts.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const LOOK_MS: f64 = 70.0;

/// What tells one saving of a file from the next. `None` while there is no such file.
type Stamp = Option<(u64, Option<SystemTime>, Option<SystemTime>)>;

pub struct Watch {
    files: Vec<(PathBuf, Stamp)>,
    changed: bool,
    since_look: f64,
}

fn stamp(path: &Path) -> Stamp {
    let file = fs::metadata(path).ok()?;
    Some((file.len(), file.modified().ok(), file.created().ok()))
}

impl Watch {
    pub fn new(paths: Vec<PathBuf>) -> Self {
        let mut watch = Self { files: Vec::new(), changed: false, since_look: 0.0 };
        watch.follow(paths);
        watch
    }

    /// Watches `paths` from now on. Those that it knew keep their stamps, so that a save made
    /// while the mod was loading is not missed.
    pub fn follow(&mut self, paths: Vec<PathBuf>) {
        let stamped = |path: PathBuf| {
            let known = self.files.iter().find(|(known, _)| *known == path);
            let stamp = known.map_or_else(|| stamp(&path), |(_, stamp)| *stamp);
            (path, stamp)
        };
        self.files = paths.into_iter().map(stamped).collect();
    }

    /// Whether a file has changed and then stayed as it is for one look: an editor that empties a
    /// file before it fills it should not flash an error.
    pub fn is_saved(&mut self, elapsed: f64) -> bool {
        self.since_look += elapsed;
        if self.since_look < LOOK_MS {
            return false;
        }
        self.since_look = 0.0;
        let mut changing = false;
        for (path, known) in &mut self.files {
            changing |= std::mem::replace(known, stamp(path)) != *known;
        }
        std::mem::replace(&mut self.changed, changing) && !changing
    }
}
