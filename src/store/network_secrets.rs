//! The secret keys and ports of network matches.
//!
//! Each end of a match has one file, which only this user can read. It is outside the folder of
//! saves, since people share those. A save holds only the file's name, and that opens nothing for
//! anyone who lacks the file. The file is a list of lines, whose meaning `net` decides.
#![cfg_attr(not(feature = "online"), allow(dead_code))]

use super::disk;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const MAX_MEBIBYTES: u64 = 32;
const MAX_ID_BYTES: usize = 48;

/// Names one end of a network match. It is no secret, so a save can hold it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct MatchId(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not the name of a network match")]
pub struct BadMatchId;

impl TryFrom<String> for MatchId {
    type Error = BadMatchId;

    /// It becomes the name of a file, so it must not be able to lead out of the folder.
    fn try_from(text: String) -> Result<Self, BadMatchId> {
        let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
        let is_valid =
            text.contains('-') && text.len() <= MAX_ID_BYTES && text.bytes().all(is_allowed);
        if is_valid { Ok(Self(text)) } else { Err(BadMatchId) }
    }
}

impl From<MatchId> for String {
    fn from(id: MatchId) -> Self {
        id.0
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl MatchId {
    /// Whether the user whose secrets are in `folder` hosted or joined this match.
    pub fn is_known_in(&self, folder: &Path) -> bool {
        self.file_in(folder).is_file()
    }

    fn file_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{self}.jsonl"))
    }
}

/// The file of one end of a match. Only one program at a time can hold it.
pub struct SecretsFile {
    path: PathBuf,
    _lock: File,
}

impl SecretsFile {
    /// Takes the file, which need not exist yet. It is `None` while someone else holds it.
    pub fn claim(folder: &Path, id: &MatchId) -> io::Result<Option<Self>> {
        create_private_folder(folder)?;
        let path = id.file_in(folder);
        let mut options = File::options();
        options.append(true).create(true).read(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let lock = options.open(path.with_extension("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // A disk that has no locks can still keep the secrets.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self { path, _lock: lock })),
        }
    }

    /// The whole lines. One that a power cut left unfinished is not among them.
    pub fn read_lines(&self) -> io::Result<Vec<String>> {
        let bytes = disk::read(&self.path, MAX_MEBIBYTES)?;
        let text = String::from_utf8_lossy(&bytes);
        let whole_lines = text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
        Ok(whole_lines.map(str::to_owned).collect())
    }

    /// Replaces all the lines with this one, so that a power cut leaves the old or the new.
    pub fn replace(&self, line: &str) -> io::Result<()> {
        // A new file keeps the permissions of its draft, which are for the owner alone.
        disk::write(&self.path, format!("{line}\n").as_bytes())
    }

    /// Adds a line. That outlasts the program at once, and does not wait for the disk.
    pub fn append(&self, line: &str) -> io::Result<()> {
        File::options().append(true).open(&self.path)?.write_all(format!("{line}\n").as_bytes())
    }

    pub fn remove(&self) {
        _ = fs::remove_file(&self.path);
    }
}

fn create_private_folder(folder: &Path) -> io::Result<()> {
    if let Some(parent) = folder.parent() {
        fs::create_dir_all(parent)?;
    }
    let mut builder = fs::DirBuilder::new();
    builder.recursive(true);
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.create(folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_from_a_save_cannot_name_a_file_elsewhere() {
        for wrong in ["", "../a-b", "/etc/a-b", "a-b.c", "nul", "a\\b-c", &"a-".repeat(25)] {
            assert_eq!(MatchId::try_from(wrong.to_owned()), Err(BadMatchId), "{wrong}");
        }
    }

    #[test]
    fn a_file_is_private_has_one_holder_and_gives_only_whole_lines() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("network");
        let id = MatchId::try_from("00ff-host".to_owned()).unwrap();
        let file = SecretsFile::claim(&folder, &id).unwrap().unwrap();
        assert!(!id.is_known_in(&folder));
        assert!(SecretsFile::claim(&folder, &id).unwrap().is_none());
        file.replace("one").unwrap();
        file.append("two").unwrap();
        File::options().append(true).open(&file.path).unwrap().write_all(b"thr").unwrap();
        assert_eq!(file.read_lines().unwrap(), ["one", "two"]);
        assert!(id.is_known_in(&folder));
        #[cfg(unix)]
        for path in [&folder, &file.path] {
            use std::os::unix::fs::PermissionsExt;
            assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0);
        }
    }
}
