//! Writes to the disk on a thread of its own, so that a slow disk never holds up a frame.

use super::notices::Notices;
use super::open_match::OpenMatch;
use crate::look::Language;
use crate::store::{
    BestScores, Folders, MatchFile, Measure, ProgressChange, ProgressFile, ProgressProblem, Save,
    SaveError, SaveFolder, SealKey, Settings, write_settings,
};
use crate::support::{Pending, Worker};
use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// How long closing waits for a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(10);

enum WriteFailure {
    Save(SaveError),
    Settings(io::Error),
    Progress(ProgressProblem),
}

/// Where one match is saved. Copies share the file.
#[derive(Clone)]
pub struct SaveHandle {
    path: PathBuf,
    file: Arc<Mutex<MatchFile>>,
    /// If the disk falls behind, only the latest state of the match is worth writing.
    waiting: Arc<Mutex<Option<OpenMatch>>>,
    last_write_failed: Arc<AtomicBool>,
}

impl SaveHandle {
    pub fn new(file: MatchFile) -> Self {
        Self {
            path: file.path().into(),
            file: Arc::new(file.into()),
            waiting: Arc::default(),
            last_write_failed: Arc::default(),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn last_write_failed(&self) -> bool {
        self.last_write_failed.load(Ordering::Relaxed)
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
    /// The phrases of the warnings that have been given.
    warnings: HashSet<&'static str>,
}

impl DiskWriter {
    pub fn new(folders: Folders) -> Self {
        let (sender, failures) = channel();
        let disk = Disk { folders: folders.clone(), failures: sender };
        Self { folders, worker: Worker::new("disk", || disk), failures, warnings: HashSet::new() }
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
                let written = file.write(&disk.sealed(&open));
                handle.last_write_failed.store(written.is_err(), Ordering::Relaxed);
                disk.check(written);
            }
        });
    }

    pub fn keep_round(&self, of_match: &SaveHandle, open: OpenMatch) {
        let folder = self.save_folder();
        let of_match = of_match.path.clone();
        self.worker.run(move |disk| disk.check(folder.keep_round(&disk.sealed(&open), &of_match)));
    }

    pub fn keep_progress(&self, change: ProgressChange) {
        self.worker.run(move |disk| {
            if let Err(problem) = ProgressFile::new(&disk.folders.statistics).apply(&change) {
                _ = disk.failures.send(WriteFailure::Progress(problem));
            }
        });
    }

    /// Does something with the user's files once all that was asked for before has been written.
    pub fn after_writing<T: Send + 'static>(
        &self,
        task: impl FnOnce(&Folders) -> T + Send + 'static,
    ) -> Pending<T> {
        self.worker.ask(|disk| task(&disk.folders))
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

    /// Warns of each kind of file that cannot be written, but only the first time.
    pub fn warn_of_failures(&mut self, notices: &mut Notices, language: Language) {
        while let Ok(failure) = self.failures.try_recv() {
            self.warn_of(failure, notices, language);
        }
    }

    pub fn warn_of_progress(
        &mut self,
        problem: ProgressProblem,
        notices: &mut Notices,
        language: Language,
    ) {
        self.warn_of(WriteFailure::Progress(problem), notices, language);
    }

    fn warn_of(&mut self, failure: WriteFailure, notices: &mut Notices, language: Language) {
        let mut file = self.folders.statistics.display().to_string();
        let (phrase, detail) = match failure {
            WriteFailure::Save(error) => {
                let error = error.diagnostic(language);
                file = error.place();
                ("notice.cannot_save", error.cause().to_owned())
            }
            WriteFailure::Settings(error) => {
                file = self.folders.settings.display().to_string();
                ("notice.cannot_keep_settings", error.to_string())
            }
            WriteFailure::Progress(ProgressProblem::SetAside { reason, kept_as }) => {
                file = format!("{file}: {reason}");
                let name = kept_as.file_name().unwrap_or_default();
                ("notice.statistics_damaged", name.display().to_string())
            }
            WriteFailure::Progress(ProgressProblem::Newer) => {
                ("notice.statistics_newer", String::new())
            }
            WriteFailure::Progress(ProgressProblem::Inaccessible(error)) => {
                ("notice.cannot_keep_statistics", error.to_string())
            }
        };
        if self.warnings.insert(phrase) {
            notices.warn_about(file, language.fill(phrase, &[("detail", &detail)]));
        }
    }

    /// Waits until all that was asked for is on the disk.
    pub fn flush(&self) {
        self.worker.ask(|_| ()).wait(PATIENCE);
    }
}
