//! Writes a file for the user under a name that nothing has yet.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Writes `STEM.EXTENSION` in `folder`, or `STEM-2.EXTENSION` and so on if that is taken.
pub fn write_new_file(
    folder: &Path,
    stem: &str,
    extension: &str,
    bytes: &[u8],
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut path = folder.join(format!("{stem}.{extension}"));
    for number in 2.. {
        match File::create_new(&path) {
            Ok(mut file) => {
                // A part of the file would be of no use, and would take the name.
                file.write_all(bytes).inspect_err(|_| _ = fs::remove_file(&path))?;
                break;
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path = folder.join(format!("{stem}-{number}.{extension}"));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(path)
}
