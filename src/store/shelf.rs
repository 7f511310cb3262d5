//! The saves folder: a file for each match, rewritten as it goes, and one for each finished round.

use super::{Save, disk};
use crate::rules::Chance;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Match,
    Round,
}

impl Kind {
    fn prefix(self) -> &'static str {
        match self {
            Self::Match => "match-",
            Self::Round => "round-",
        }
    }

    fn path(self, folder: &Path, name: &str, number: u64) -> PathBuf {
        let plain = |c: &char| c.is_ascii_alphanumeric() || *c == '_';
        let name: String = name.chars().filter(plain).take(24).collect();
        folder.join(format!("{}{name}-{:012x}.json", self.prefix(), number >> 16))
    }
}

/// The saves of one kind, each with when it was written, the newest first. None is opened.
pub fn saves(folder: &Path, kind: Kind) -> Vec<(PathBuf, SystemTime)> {
    let dated = |entry: fs::DirEntry| {
        entry.file_name().to_str()?.strip_prefix(kind.prefix())?.strip_suffix(".json")?;
        Some((entry.path(), entry.metadata().ok()?.modified().ok()?))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut saves: Vec<_> = entries.filter_map(dated).collect();
    saves.sort_by(|a, b| (b.1, &b.0).cmp(&(a.1, &a.0)));
    saves
}

pub fn last_match(folder: &Path) -> Option<PathBuf> {
    saves(folder, Kind::Match).into_iter().next().map(|(path, _)| path)
}

/// Keeps a finished round. One that ends twice, through undo and redo, is kept once.
pub fn keep_round(folder: &Path, save: &Save) -> io::Result<()> {
    let (bytes, mut hasher) = (save.to_bytes()?, DefaultHasher::new());
    bytes.hash(&mut hasher);
    let path = Kind::Round.path(folder, &save.identity.name(), hasher.finish());
    if path.exists() { Ok(()) } else { disk::write(&path, &bytes) }
}

/// The file of one match, which no other window writes to while this lives.
pub struct Slot {
    path: PathBuf,
    /// Beside the save, because the save itself is replaced with each move.
    lock: Option<File>,
}

impl Slot {
    /// Nothing is on the disk until the first write.
    pub fn fresh(folder: &Path, name: &str) -> Self {
        let unique = Chance::fresh_seed() << 32 | Chance::fresh_seed();
        Self { path: Kind::Match.path(folder, name, unique), lock: None }
    }

    /// Takes over a saved match, unless another window has it open.
    pub fn claim(path: &Path) -> Option<Self> {
        let mut slot = Self { path: path.into(), lock: None };
        slot.lock().ok().map(|()| slot)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&mut self, save: &Save) -> io::Result<()> {
        if self.lock.is_none() {
            // The name is new and ours alone, so a disk that has no locks can still take the save.
            _ = self.lock();
        }
        disk::write(&self.path, &save.to_bytes()?)
    }

    fn lock(&mut self) -> io::Result<()> {
        self.path.parent().map(fs::create_dir_all).transpose()?;
        let file = File::options().append(true).create(true).read(true).open(self.lock_path())?;
        file.try_lock()?;
        self.lock = Some(file);
        Ok(())
    }

    fn lock_path(&self) -> PathBuf {
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy();
        self.path.with_file_name(format!(".{name}.lock"))
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if self.lock.is_some() {
            _ = fs::remove_file(self.lock_path());
        }
    }
}
