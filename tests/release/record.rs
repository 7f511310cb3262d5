//! Where the recorded files are, and the digest that the record uses.

use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};

pub fn path(name: &str) -> PathBuf {
    Path::new(crate::home::PROJECT).join("tests/release").join(name)
}

/// Reads a file that holds one JSON value on each line.
pub fn read_lines<T: DeserializeOwned>(name: &str) -> Vec<T> {
    let text = std::fs::read_to_string(path(name)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The 32-bit FNV-1a hash, as eight hexadecimal digits.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    let mut hash: u32 = 0x811c_9dc5;
    for &byte in bytes.as_ref() {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    format!("{hash:08x}")
}

#[test]
fn the_digest_gives_the_published_values_of_fnv_1a() {
    assert_eq!(digest(""), "811c9dc5");
    assert_eq!(digest("a"), "e40c292c");
    assert_eq!(digest("foobar"), "bf9cf968");
}
