//! The best score of each solo mod.

use super::disk;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::Path;

const FILE: &str = "best-scores.toml";

fn read(folder: &Path) -> io::Result<BTreeMap<String, i64>> {
    let damaged = |error: toml::de::Error| io::Error::other(format!("{FILE}: {}", error.message()));
    match disk::read(&folder.join(FILE), 1) {
        Ok(bytes) => toml::from_slice(&bytes).map_err(damaged),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(BTreeMap::new()),
        Err(error) => Err(error),
    }
}

pub fn best_score(folder: &Path, key: &str) -> Option<i64> {
    read(folder).ok()?.remove(key)
}

/// Keeps `score` if it is the best. A damaged file is left as it is.
pub fn keep_score(folder: &Path, key: &str, score: i64) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // Two windows take turns, so that neither writes back what the other has just beaten.
    let turn = File::create(folder.join(".best-scores.lock"))?;
    _ = turn.lock();
    let mut scores = read(folder)?;
    if scores.get(key).is_some_and(|best| *best >= score) {
        return Ok(());
    }
    scores.insert(key.into(), score);
    disk::write(&folder.join(FILE), toml::to_string(&scores).map_err(io::Error::other)?.as_bytes())
}
