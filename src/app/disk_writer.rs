//! Writes to the disk on a thread of its own, so that a slow disk never holds up a frame.

use super::notices::Notices;
use super::open_match::OpenMatch;
use crate::look::Language;
use crate::store::{
    BestScores, Folders, MatchFile, Measure, Save, SaveError, SaveFolder, SealKey, Settings,
    write_settings,
};
use crate::support::Worker;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// How long closing waits for a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(10);

enum WriteFailure {
    Save(SaveError),
    Settings(io::Error),
}

/// Where one match is saved. Copies share the file.
#[derive(Clone)]
pub struct SaveHandle {
    path: PathBuf,
    file: Arc<Mutex<MatchFile>>,
    /// If the disk falls behind, only the latest state of the match is worth writing.
    waiting: Arc<Mutex<Option<OpenMatch>>>,
}

impl SaveHandle {
    pub fn new(file: MatchFile) -> Self {
        Self { path: file.path().into(), file: Arc::new(file.into()), waiting: Arc::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// What the writing thread holds.
struct Disk {
    folders: Folders,
    failures: Sender<WriteFailure>,
}

impl Disk {
    /// The match as a save. Rules that came from someone else get an empty seal, which fits no key.
    fn sealed(&self, open: &OpenMatch) -> Save {
        let mut save = open.to_save();
        let mut seal = String::new();
        if open.provenance.is_trusted()
            && let Some(key) = SealKey::read_or_create(&self.folders.seal_key)
        {
            seal = key.seal_for(&save);
        }
        save.seal = Some(seal);
        save
    }

    fn check(&self, result: Result<(), SaveError>) {
        if let Err(error) = result {
            _ = self.failures.send(WriteFailure::Save(error));
        }
    }
}

pub struct DiskWriter {
    folders: Folders,
    worker: Worker<Disk>,
    failures: Receiver<WriteFailure>,
    has_warned_of_saves: bool,
    has_warned_of_settings: bool,
}

impl DiskWriter {
    pub fn new(folders: Folders) -> Self {
        let (sender, failures) = channel();
        let disk = Disk { folders: folders.clone(), failures: sender };
        Self {
            folders,
            worker: Worker::new("disk", || disk),
            failures,
            has_warned_of_saves: false,
            has_warned_of_settings: false,
        }
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    pub fn save_folder(&self) -> SaveFolder {
        SaveFolder::new(&self.folders.saves)
    }

    pub fn keep_match(&self, handle: &SaveHandle, open: OpenMatch) {
        *handle.waiting.lock().unwrap_or_else(PoisonError::into_inner) = Some(open);
        let handle = handle.clone();
        self.worker.run(move |disk| {
            let latest = handle.waiting.lock().unwrap_or_else(PoisonError::into_inner).take();
            if let Some(open) = latest {
                let mut file = handle.file.lock().unwrap_or_else(PoisonError::into_inner);
                disk.check(file.write(&disk.sealed(&open)));
            }
        });
    }

    pub fn keep_round(&self, open: OpenMatch) {
        let folder = self.save_folder();
        self.worker.run(move |disk| disk.check(folder.keep_round(&disk.sealed(&open))));
    }

    pub fn keep_score(&self, key: &str, measure: Measure, score: i64) {
        let scores = BestScores::in_folder(&self.folders.saves, measure);
        let key = key.to_owned();
        self.worker.run(move |disk| disk.check(scores.keep(&key, score)));
    }

    pub fn keep_settings(&self, settings: Settings, before: Settings) {
        self.worker.run(move |disk| {
            if let Err(error) = write_settings(&settings, &before, &disk.folders.settings) {
                _ = disk.failures.send(WriteFailure::Settings(error));
            }
        });
    }

    /// Says that saves cannot be written, and that settings cannot, each only the first time.
    pub fn warn_of_failures(&mut self, notices: &mut Notices, language: Language) {
        for failure in self.failures.try_iter() {
            let (has_warned, phrase, detail) = match failure {
                WriteFailure::Save(error) => {
                    let detail = error.diagnostic(language).to_string();
                    (&mut self.has_warned_of_saves, "notice.cannot_save", detail)
                }
                WriteFailure::Settings(error) => {
                    let detail = format!("{}: {error}", self.folders.settings.display());
                    (&mut self.has_warned_of_settings, "notice.cannot_keep_settings", detail)
                }
            };
            if !std::mem::replace(has_warned, true) {
                notices.warn(language.fill(phrase, &[("detail", &detail)]));
            }
        }
    }

    /// Waits until all that was asked for is on the disk.
    pub fn flush(&self) {
        self.worker.ask(|_| ()).wait(PATIENCE);
    }
}
