//! The size that the player last gave to the window.

use super::disk;
use serde::{Deserialize, Serialize};
use std::io;
use std::path::Path;

#[derive(Serialize, Deserialize)]
struct WindowSizeFile {
    width: usize,
    height: usize,
}

/// The width and the height. A missing or damaged file gives none, since little is lost with it.
pub fn read(path: &Path) -> Option<[usize; 2]> {
    let file: WindowSizeFile = toml::from_slice(&disk::read(path, 1).ok()?).ok()?;
    Some([file.width, file.height])
}

pub fn write(path: &Path, [width, height]: [usize; 2]) -> io::Result<()> {
    let text = toml::to_string(&WindowSizeFile { width, height }).map_err(io::Error::other)?;
    disk::write(path, text.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_read_back_and_a_damaged_file_gives_none() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/window.toml");
        assert_eq!(read(&path), None);
        write(&path, [900, 640]).unwrap();
        assert_eq!(read(&path), Some([900, 640]));
        for damaged in [&b""[..], b"width = 900", b"width = -1\nheight = 5", b"\xff\0"] {
            std::fs::write(&path, damaged).unwrap();
            assert_eq!(read(&path), None);
        }
    }
}
