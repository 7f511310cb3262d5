//! The saves folder: a file for each match, rewritten as it goes, and one for each finished round.

use super::disk;
use super::save::Save;
use super::save_error::{SaveError, SaveProblem};
use crate::rules::Chance;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveKind {
    Match,
    Round,
}

impl SaveKind {
    fn prefix(self) -> &'static str {
        match self {
            Self::Match => "match-",
            Self::Round => "round-",
        }
    }
}

#[derive(Clone, Debug)]
pub struct SaveFolder(PathBuf);

impl SaveFolder {
    pub fn new(path: &Path) -> Self {
        Self(path.to_owned())
    }

    /// The saves of one kind, each with when it was written, the newest first. None is opened.
    pub fn list(&self, kind: SaveKind) -> Vec<(PathBuf, SystemTime)> {
        let with_date = |entry: fs::DirEntry| {
            entry.file_name().to_str()?.strip_prefix(kind.prefix())?.strip_suffix(".json")?;
            Some((entry.path(), entry.metadata().ok()?.modified().ok()?))
        };
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut saves: Vec<_> = entries.filter_map(with_date).collect();
        saves.sort_by(|(a_path, a_date), (b_path, b_date)| {
            b_date.cmp(a_date).then_with(|| b_path.cmp(a_path))
        });
        saves
    }

    pub fn last_match(&self) -> Option<PathBuf> {
        self.list(SaveKind::Match).into_iter().next().map(|(path, _)| path)
    }

    /// Whether the file at `path` lies directly in this folder.
    pub fn holds(&self, path: &Path) -> bool {
        path.parent()
            .is_some_and(|parent| same_file::is_same_file(parent, &self.0).unwrap_or(false))
    }

    /// Keeps a finished round. One that ends twice, through undo and redo, is kept once.
    pub fn keep_round(&self, save: &Save) -> Result<(), SaveError> {
        let in_folder = |problem: SaveProblem| problem.in_file(&self.0);
        // The seal is left out of the name, so that a round is not kept again just to gain one.
        let unsealed = Save { seal: None, ..save.clone() };
        let mut hasher = DefaultHasher::new();
        unsealed.to_bytes().map_err(in_folder)?.hash(&mut hasher);
        let path = self.path_for(SaveKind::Round, &save.identity.name(), hasher.finish());
        if path.exists() { Ok(()) } else { write(&path, save) }
    }

    /// A file for a new match. Nothing is on the disk until the first write.
    pub fn new_match_file(&self, mod_name: &str) -> MatchFile {
        let unique = Chance::fresh_seed() << 32 | Chance::fresh_seed();
        MatchFile { path: self.path_for(SaveKind::Match, mod_name, unique), lock: None }
    }

    fn path_for(&self, kind: SaveKind, mod_name: &str, number: u64) -> PathBuf {
        // The name can come from a stranger's save, so nothing in it may lead to another folder.
        let is_plain = |c: &char| c.is_ascii_alphanumeric() || *c == '_';
        let name: String = mod_name.chars().filter(is_plain).take(24).collect();
        self.0.join(format!("{}{name}-{:012x}.json", kind.prefix(), number >> 16))
    }
}

fn write(path: &Path, save: &Save) -> Result<(), SaveError> {
    let bytes = save.to_bytes().map_err(|problem| problem.in_file(path))?;
    disk::write(path, &bytes).map_err(|error| SaveProblem::unwritable(error).in_file(path))
}

/// The file of one match, which no other window writes to while this lives.
pub struct MatchFile {
    path: PathBuf,
    /// The lock is on a file beside the save, because the save itself is replaced with each move.
    lock: Option<File>,
}

impl MatchFile {
    /// Takes over a saved match, unless another window has it open.
    pub fn claim(path: &Path) -> Option<Self> {
        let mut file = Self { path: path.into(), lock: None };
        file.lock().ok()?;
        Some(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&mut self, save: &Save) -> Result<(), SaveError> {
        if self.lock.is_none() {
            // The name is new and ours alone, so a disk that has no locks can still take the save.
            _ = self.lock();
        }
        write(&self.path, save)
    }

    fn lock(&mut self) -> io::Result<()> {
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder)?;
        }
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

impl Drop for MatchFile {
    fn drop(&mut self) {
        if self.lock.is_some() {
            _ = fs::remove_file(self.lock_path());
        }
    }
}
