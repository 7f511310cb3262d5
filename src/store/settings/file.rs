//! The text of the settings file.

use crate::store::disk;
use crate::support::decode;
use std::io::{self, ErrorKind};
use std::path::Path;

const MAX_MEBIBYTES: u64 = 1;

/// A file that does not exist reads as an empty one.
pub fn read_text(path: &Path) -> io::Result<String> {
    match disk::read(path, MAX_MEBIBYTES) {
        Ok(bytes) => Ok(decode(&bytes)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(String::new())
        }
        Err(error) => Err(error),
    }
}

/// The number of the line that holds the byte at `offset`, counted from 1.
pub fn line_number(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
}
