//! Writes to the disk on a worker, so that a slow one never holds up a frame.

use crate::mods::worker::{Worker, collect};
use crate::store::{self, Folders, Save, Settings, Slot};
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// How long closing waits for a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(10);

/// What could not be written, and why.
pub enum Failure {
    Save(io::Error),
    Settings(io::Error),
}

pub struct Scribe {
    pub folders: Folders,
    worker: Worker<()>,
    failures: (Sender<Failure>, Receiver<Failure>),
}

/// Where one match is saved.
#[derive(Clone)]
pub struct Ledger {
    pub path: PathBuf,
    slot: Arc<Mutex<Slot>>,
    /// Only the latest is worth writing, if the disk falls behind.
    waiting: Arc<Mutex<Option<Save>>>,
}

impl From<Slot> for Ledger {
    fn from(slot: Slot) -> Self {
        Self { path: slot.path().into(), slot: Arc::new(slot.into()), waiting: Arc::default() }
    }
}

impl Scribe {
    pub fn new(folders: Folders) -> Self {
        Self { folders, worker: Worker::new("scribe", || Ok(())), failures: channel() }
    }

    pub fn keep_match(&self, ledger: &Ledger, save: Save) {
        _ = ledger.waiting.lock().map(|mut waiting| waiting.replace(save));
        let Ledger { slot, waiting, .. } = ledger.clone();
        self.write(Failure::Save, move || {
            let save = waiting.lock().ok().and_then(|mut waiting| waiting.take());
            save.zip(slot.lock().ok()).map_or(Ok(()), |(save, mut slot)| slot.write(&save))
        });
    }

    pub fn keep_round(&self, save: Save) {
        let folder = self.folders.saves.clone();
        self.write(Failure::Save, move || store::keep_round(&folder, &save));
    }

    pub fn keep_score(&self, key: &str, score: i64) {
        let (folder, key) = (self.folders.saves.clone(), key.to_owned());
        self.write(Failure::Save, move || store::keep_score(&folder, &key, score));
    }

    pub fn keep_settings(&self, settings: Settings, before: Settings) {
        let path = self.folders.settings.clone();
        self.write(Failure::Settings, move || settings.write(before, &path));
    }

    fn write(
        &self,
        failure: fn(io::Error) -> Failure,
        work: impl FnOnce() -> io::Result<()> + Send + 'static,
    ) {
        let failures = self.failures.0.clone();
        self.worker
            .ask(move |()| Ok(work().map_err(|error| failures.send(failure(error))).is_ok()));
    }

    pub fn failure(&self) -> Option<Failure> {
        self.failures.1.try_recv().ok()
    }

    /// Waits until all that was asked for is on the disk.
    pub fn flush(&self) {
        collect(&mut Some(self.worker.ask(|()| Ok(()))), PATIENCE);
    }
}
