//! Keeps a command from writing over a file that it reads.
//!
//! Files are compared by their identity on the disk and not by their paths, so a symbolic link, a
//! hard link or another spelling of the path is seen through.

use super::failure::Failure;
use std::path::Path;

/// Fails if `output` is the same file as `input`, which the error calls `description`.
pub fn refuse_to_replace(output: &Path, input: &Path, description: &str) -> Result<(), Failure> {
    // The comparison opens both files, and opening a named pipe would wait for a writer.
    if !output.is_file() || !input.is_file() {
        return Ok(());
    }
    // A file that cannot be opened for reading is not one that the command has read.
    if same_file::is_same_file(output, input).unwrap_or(false) {
        let output = output.display();
        return Err(Failure::new(format_args!("cannot write {output}: it is {description}")));
    }
    Ok(())
}
