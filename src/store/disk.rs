//! Reading within a limit, and writing so that a power cut leaves the old file or the new.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;
use tempfile::NamedTempFile;

/// On Windows a virus scanner can hold a new file for a moment, which makes renaming it fail.
const RENAME_RETRIES: u32 = if cfg!(windows) { 6 } else { 0 };
const FIRST_RETRY_WAIT: Duration = Duration::from_millis(10);

pub fn read(path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let limit = mebibytes << 20;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!("it is larger than {mebibytes} MiB")));
    }
    Ok(bytes)
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is written through, not replaced.
    let path = &fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = fs::metadata(path).ok().map(|before| before.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let draft = draft_for(path, bytes)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    rename(draft, path, RENAME_RETRIES)?;
    // The new name is in the folder's own record, which not every system lets one sync.
    _ = File::open(folder_of(path)?).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Writes a file that only this user can read, and fails if it exists already.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft_for(path, bytes)?.persist_noclobber(path)?;
    Ok(())
}

/// Waits for this program's turn to change a file that other windows change too. The turn lasts
/// until the result is dropped. A disk that has no locks is used without one.
pub fn take_turn(lock_path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder_of(lock_path)?)?;
    let lock = File::create(lock_path)?;
    _ = lock.lock();
    Ok(lock)
}

fn folder_of(path: &Path) -> io::Result<&Path> {
    path.parent().ok_or_else(|| io::Error::other("it is not a file"))
}

/// A temporary file beside `path`, with `bytes` safely on the disk.
fn draft_for(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = folder_of(path)?;
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().prefix(".draft-").tempfile_in(folder)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

fn rename(mut draft: NamedTempFile, path: &Path, retries: u32) -> io::Result<()> {
    for retry in 0..retries {
        match draft.persist(path) {
            Ok(_) => return Ok(()),
            Err(failed) => draft = failed.file,
        }
        std::thread::sleep(FIRST_RETRY_WAIT * (1 << retry));
    }
    draft.persist(path)?;
    Ok(())
}
