//! A match in the list of saves: its own file, its rounds, and the title that the player gave it.
//!
//! The titles are all in one file beside the saves. So they can be searched without opening any
//! save, and naming one never rewrites it.

use super::disk;
use super::match_file::MatchFile;
use super::save_folder::{ListedFile, SaveFolder, SaveKind};
use crate::look::is_plain;
use crate::support::decode_unicode;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::{fs, io};

const TITLES_FILE: &str = "titles.json";
const MAX_TITLES_MEBIBYTES: u64 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedMatch {
    /// The `GAME-ID` that its files share.
    pub name: String,
    /// It is empty until the player gives one.
    pub title: String,
    /// The newest comes first, and there is always one.
    pub files: Vec<ListedFile>,
}

#[derive(Debug)]
pub enum DeletionError {
    /// A window is playing the match.
    InUse,
    Refused(io::Error),
}

impl SavedMatch {
    pub const MAX_TITLE_CHARS: usize = 40;

    /// The matches in a folder, the one that was last written first.
    pub fn all_in(folder: &SaveFolder) -> Vec<Self> {
        let mut titles = read_titles(folder).unwrap_or_default();
        let mut matches: Vec<Self> = Vec::new();
        let mut places = HashMap::new();
        for file in folder.files() {
            let place = *places.entry(file.match_name().to_owned()).or_insert_with_key(|name| {
                let stored = titles.remove(name).unwrap_or_default();
                let title = stored.chars().filter(|c| is_plain(*c)).take(Self::MAX_TITLE_CHARS);
                matches.push(Self {
                    name: name.clone(),
                    title: title.collect(),
                    files: Vec::new(),
                });
                matches.len() - 1
            });
            matches[place].files.push(file);
        }
        matches
    }

    /// The name of its mod, as far as a file's name can hold that.
    pub fn game(&self) -> &str {
        self.name.split('-').next().unwrap_or_default()
    }

    /// The file from which it can be continued. A round of the first release stands alone, with none.
    pub fn match_file(&self) -> Option<&Path> {
        let file = self.files.iter().find(|file| file.kind == SaveKind::Match)?;
        Some(&file.path)
    }

    /// Its finished rounds, and those that were given up. The newest comes first.
    pub fn rounds(&self) -> impl Iterator<Item = &ListedFile> {
        self.files.iter().filter(|file| file.kind == SaveKind::Round)
    }

    /// Writes its title. A damaged file of titles is left as it is.
    pub fn keep_title(&self, folder: &SaveFolder) -> io::Result<()> {
        let _turn = disk::take_turn(&folder.path().join(".titles.lock"))?;
        let mut titles = read_titles(folder)?;
        titles.insert(self.name.clone(), self.title.clone());
        titles.retain(|_, title| !title.is_empty());
        disk::write(&titles_path(folder), &serde_json::to_vec_pretty(&titles)?)
    }

    /// Deletes the files that were listed, and no others.
    pub fn delete(&self, folder: &SaveFolder) -> Result<(), DeletionError> {
        let claim = |path| MatchFile::claim(path).ok_or(DeletionError::InUse);
        let _claimed = self.match_file().map(claim).transpose()?;
        for file in &self.files {
            fs::remove_file(&file.path).map_err(DeletionError::Refused)?;
        }
        if !self.title.is_empty() {
            let untitled = Self { title: String::new(), ..self.clone() };
            untitled.keep_title(folder).map_err(DeletionError::Refused)?;
        }
        Ok(())
    }
}

fn titles_path(folder: &SaveFolder) -> PathBuf {
    folder.path().join(TITLES_FILE)
}

fn read_titles(folder: &SaveFolder) -> io::Result<BTreeMap<String, String>> {
    let path = titles_path(folder);
    if !path.exists() {
        return Ok(BTreeMap::new());
    }
    let bytes = disk::read(&path, MAX_TITLES_MEBIBYTES)?;
    let text = decode_unicode(&bytes);
    serde_json::from_str(&text).map_err(|error| io::Error::other(format!("{TITLES_FILE}: {error}")))
}
