//! The save of a match that is open, and the lock that keeps other windows from it.

use super::save::Save;
use super::save_error::SaveError;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// The file of one match, which no other window writes to while this lives.
pub struct MatchFile {
    path: PathBuf,
    /// The lock is on a file beside the save, because the save itself is replaced with each move.
    lock: Option<File>,
}

impl MatchFile {
    /// `path` is a new name. Nothing is on the disk until the first write.
    pub(super) fn unwritten(path: PathBuf) -> Self {
        Self { path, lock: None }
    }

    /// Takes over a saved match, unless another window has it open.
    pub fn claim(path: &Path) -> Option<Self> {
        let mut file = Self { path: path.into(), lock: None };
        file.lock().ok()?;
        Some(file)
    }

    /// Whether some window has the saved match open.
    pub(super) fn is_claimed(path: &Path) -> bool {
        let lock = File::open(Self::unwritten(path.into()).lock_path());
        lock.is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&mut self, save: &Save) -> Result<(), SaveError> {
        if self.lock.is_none() {
            // The name is new and ours alone. If the folder cannot be written, the save says so.
            _ = self.lock();
        }
        save.write(&self.path)
    }

    fn lock(&mut self) -> io::Result<()> {
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder)?;
        }
        let file = File::options().append(true).create(true).read(true).open(self.lock_path())?;
        // Any other error is of a disk that has no locks, where no window can hold one either.
        if let Err(taken @ TryLockError::WouldBlock) = file.try_lock() {
            return Err(taken.into());
        }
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
