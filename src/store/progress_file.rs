//! The file of statistics, which holds a player's [`Progress`].

use super::disk;
use super::progress::{Progress, ProgressChange};
use crate::support::decode_unicode;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::{fs, io};

const VERSION: u64 = 1;
const MAX_MEBIBYTES: u64 = 4;

#[derive(Debug)]
pub enum ProgressProblem {
    /// The file made no sense for this reason. It now has that other name, and a new one is begun.
    SetAside {
        reason: String,
        kept_as: PathBuf,
    },
    /// The file is a later release's, so it is left alone.
    Newer,
    Inaccessible(io::Error),
}

impl From<io::Error> for ProgressProblem {
    fn from(error: io::Error) -> Self {
        Self::Inaccessible(error)
    }
}

#[derive(Deserialize)]
struct ProgressHeading {
    version: u64,
}

#[derive(Serialize)]
struct VersionedProgress<'a> {
    version: u64,
    #[serde(flatten)]
    progress: &'a Progress,
}

enum StoredProgress {
    Whole(Progress),
    Damaged(String),
}

pub struct ProgressFile(PathBuf);

impl ProgressFile {
    pub fn new(path: &Path) -> Self {
        Self(path.to_owned())
    }

    pub fn read(&self) -> Result<Progress, ProgressProblem> {
        if let StoredProgress::Whole(progress) = self.parse()? {
            return Ok(progress);
        }
        let _turn = self.take_turn()?;
        self.read_in_turn()
    }

    /// Adds to the file. If that was damaged, the change goes into a new one, and the damage is reported.
    pub fn apply(&self, change: &ProgressChange) -> Result<(), ProgressProblem> {
        let _turn = self.take_turn()?;
        let (mut progress, outcome) = match self.read_in_turn() {
            Ok(progress) => (progress, Ok(())),
            Err(damage @ ProgressProblem::SetAside { .. }) => (Progress::default(), Err(damage)),
            Err(problem) => return Err(problem),
        };
        progress.apply(change);
        let versioned = VersionedProgress { version: VERSION, progress: &progress };
        disk::write(&self.0, &serde_json::to_vec_pretty(&versioned).map_err(io::Error::other)?)?;
        outcome
    }

    fn take_turn(&self) -> io::Result<fs::File> {
        disk::take_turn(&self.0.with_file_name(".statistics.lock"))
    }

    fn read_in_turn(&self) -> Result<Progress, ProgressProblem> {
        match self.parse()? {
            StoredProgress::Whole(progress) => Ok(progress),
            StoredProgress::Damaged(reason) => {
                let names =
                    (1..).map(|number| self.0.with_extension(format!("damaged-{number}.json")));
                let mut unused = names.filter(|name| !name.exists());
                let kept_as = unused.next().expect("the numbers never end");
                fs::rename(&self.0, &kept_as)?;
                Err(ProgressProblem::SetAside { reason, kept_as })
            }
        }
    }

    fn parse(&self) -> Result<StoredProgress, ProgressProblem> {
        if !self.0.exists() {
            return Ok(StoredProgress::Whole(Progress::default()));
        }
        let bytes = disk::read(&self.0, MAX_MEBIBYTES)?;
        let text = decode_unicode(&bytes);
        let progress = match serde_json::from_str(&text) {
            Ok(ProgressHeading { version }) if version > VERSION => {
                return Err(ProgressProblem::Newer);
            }
            Ok(_) => serde_json::from_str(&text),
            Err(error) => Err(error),
        };
        Ok(match progress {
            Ok(progress) => StoredProgress::Whole(progress),
            Err(error) => StoredProgress::Damaged(error.to_string()),
        })
    }
}
