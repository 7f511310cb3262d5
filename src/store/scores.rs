//! The best score and the best time of each solo mod, in two files of the saves folder.

use super::disk;
use super::save_error::{SaveError, SaveProblem};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

/// What a solo game's record is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Points,
    /// How long a win took.
    Milliseconds,
}

impl Measure {
    pub fn beats(self, new: i64, old: i64) -> bool {
        match self {
            Self::Points => new > old,
            Self::Milliseconds => new < old,
        }
    }
}

pub struct BestScores {
    folder: PathBuf,
    measure: Measure,
}

impl BestScores {
    pub fn in_folder(folder: &Path, measure: Measure) -> Self {
        Self { folder: folder.to_owned(), measure }
    }

    pub fn get(&self, key: &str) -> Option<i64> {
        self.read().ok()?.remove(key)
    }

    /// Every record, by its key.
    pub fn all(&self) -> BTreeMap<String, i64> {
        self.read().unwrap_or_default()
    }

    /// Keeps `score` if it is the best. A damaged file is left as it is.
    pub fn keep(&self, key: &str, score: i64) -> Result<(), SaveError> {
        self.write(key, score).map_err(|error| SaveProblem::unwritable(error).in_file(&self.path()))
    }

    fn path(&self) -> PathBuf {
        self.folder.join(match self.measure {
            Measure::Points => "best-scores.toml",
            Measure::Milliseconds => "best-times.toml",
        })
    }

    fn read(&self) -> io::Result<BTreeMap<String, i64>> {
        match disk::read(&self.path(), 1) {
            Ok(bytes) => {
                toml::from_slice(&bytes).map_err(|error| io::Error::other(error.message()))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(BTreeMap::new()),
            Err(error) => Err(error),
        }
    }

    fn write(&self, key: &str, score: i64) -> io::Result<()> {
        // Two windows take turns, so that neither writes back what the other has just beaten.
        let _turn = disk::take_turn(&self.folder.join(".best-scores.lock"))?;
        let mut scores = self.read()?;
        if scores.get(key).is_some_and(|best| !self.measure.beats(score, *best)) {
            return Ok(());
        }
        scores.insert(key.into(), score);
        let text = toml::to_string(&scores).map_err(io::Error::other)?;
        disk::write(&self.path(), text.as_bytes())
    }
}
