//! Finds the recorded files, and guards them with a checksum.

use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};

/// The digest of every recorded file. It never changes, because the record never does.
const CHECKSUM: &str = "dd5b9d9b";

pub fn path(name: &str) -> PathBuf {
    Path::new(crate::home::PROJECT).join("tests/release").join(name)
}

pub fn read(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

/// The names of the files in a folder of the record and under it, in order.
pub fn files(folder: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in path(folder).read_dir().unwrap() {
        let name = format!("{folder}/{}", entry.unwrap().file_name().display());
        if path(&name).is_dir() {
            names.extend(files(&name));
        } else {
            names.push(name);
        }
    }
    names.sort();
    names
}

/// Reads a file that holds one JSON value on each line.
pub fn read_lines<T: DeserializeOwned>(name: &str) -> Vec<T> {
    read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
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

#[test]
fn the_record_has_not_been_edited() {
    let is_recorded = |name: &String| {
        [".jsonl", ".json", ".lua", ".tap", ".toml"].iter().any(|ending| name.ends_with(ending))
    };
    let mut bytes = Vec::new();
    for name in files(".").into_iter().filter(is_recorded) {
        bytes.extend(name.as_bytes());
        bytes.extend(std::fs::read(path(&name)).unwrap());
    }
    assert_eq!(digest(bytes), CHECKSUM, "restore tests/release from Git, and mend the program");
}
