//! The saves folder: a file for each match, rewritten as it goes, and one for each of its rounds.
//!
//! A match is `match-GAME-ID.json`, and a round of it is `round-GAME-ID-HASH.json`. So the names
//! alone tell which belong together, and thousands can be listed without opening any.

use super::match_file::MatchFile;
use super::save::Save;
use super::save_error::{SaveError, SaveProblem};
use crate::rules::Chance;
use std::fs;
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedFile {
    pub path: PathBuf,
    pub kind: SaveKind,
    pub written: SystemTime,
}

impl ListedFile {
    fn of_entry(entry: &fs::DirEntry) -> Option<Self> {
        let name = entry.file_name().into_string().ok()?;
        let stem = name.strip_suffix(".json")?;
        let mut kinds = [SaveKind::Match, SaveKind::Round].into_iter();
        let kind = kinds.find(|kind| stem.starts_with(kind.prefix()))?;
        Some(Self { path: entry.path(), kind, written: entry.metadata().ok()?.modified().ok()? })
    }

    /// The `GAME-ID` of its match. A round of the first release names none, so it gets its own.
    pub fn match_name(&self) -> &str {
        let stem = self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
        let name = stem.strip_prefix(self.kind.prefix()).unwrap_or(stem);
        match name.rsplit_once('-') {
            Some((of_match, _)) if self.kind == SaveKind::Round && of_match.contains('-') => {
                of_match
            }
            _ => name,
        }
    }
}

#[derive(Clone, Debug)]
pub struct SaveFolder(PathBuf);

impl SaveFolder {
    pub fn new(path: &Path) -> Self {
        Self(path.to_owned())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Every save, the newest first. None is opened.
    pub fn files(&self) -> Vec<ListedFile> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.filter_map(|entry| ListedFile::of_entry(&entry)).collect();
        files.sort_by(|a, b| b.written.cmp(&a.written).then_with(|| b.path.cmp(&a.path)));
        files
    }

    /// The match that was last left. A network match that is being played elsewhere is passed over
    /// if there is another, because both of its ends may share this folder.
    pub fn last_match(&self) -> Option<PathBuf> {
        let mut matches = self.files();
        matches.retain(|file| file.kind == SaveKind::Match);
        let is_connected = |path: &Path| {
            MatchFile::is_claimed(path) && Save::read(path).is_ok_and(|save| save.network.is_some())
        };
        let left = matches.iter().find(|file| !is_connected(&file.path));
        left.or(matches.first()).map(|file| file.path.clone())
    }

    /// Whether the file at `path` lies directly in this folder.
    pub fn holds(&self, path: &Path) -> bool {
        path.parent()
            .is_some_and(|parent| same_file::is_same_file(parent, &self.0).unwrap_or(false))
    }

    /// Keeps a round of the match at `of_match`. One that ends twice, through undo and redo, is kept once.
    pub fn keep_round(&self, save: &Save, of_match: &Path) -> Result<(), SaveError> {
        let in_folder = |problem: SaveProblem| problem.in_file(&self.0);
        // These are left out of the name, because they can differ between two ends of one round.
        let mut round = Save { seal: None, ..save.clone() };
        round.record.time_ms = None;
        round.record.is_assisted = false;
        let number = name_number(&round.to_bytes().map_err(in_folder)?);
        let stem = of_match.file_stem().unwrap_or_default().to_string_lossy();
        let match_name = stem.strip_prefix(SaveKind::Match.prefix()).unwrap_or(&stem);
        let path = self.path_for(SaveKind::Round, match_name, number);
        if path.exists() { Ok(()) } else { save.write(&path) }
    }

    /// A file for a new match. Nothing is on the disk until the first write.
    pub fn new_match_file(&self, mod_name: &str) -> MatchFile {
        let unique = Chance::fresh_seed() << 32 | Chance::fresh_seed();
        MatchFile::unwritten(self.path_for(SaveKind::Match, &plain_file_name(mod_name), unique))
    }

    /// The file of a network match, which is the same each time that it is joined.
    #[cfg(feature = "online")]
    pub fn network_match_file(
        &self,
        mod_name: &str,
        id: &super::network_secrets::MatchId,
    ) -> MatchFile {
        let number = name_number(id.to_string().as_bytes());
        MatchFile::unwritten(self.path_for(SaveKind::Match, &plain_file_name(mod_name), number))
    }

    fn path_for(&self, kind: SaveKind, name: &str, number: u64) -> PathBuf {
        self.0.join(format!("{}{name}-{:012x}.json", kind.prefix(), number >> 16))
    }
}

/// A number for a file's name, which is the same in every release.
fn name_number(bytes: &[u8]) -> u64 {
    (twox_hash::XxHash3_128::oneshot(bytes) >> 64) as u64
}

/// A mod's name can come from a stranger, so nothing that is kept of it may lead to another folder.
pub fn plain_file_name(mod_name: &str) -> String {
    let is_plain = |c: &char| c.is_ascii_alphanumeric() || *c == '_';
    mod_name.chars().filter(is_plain).take(24).collect()
}
