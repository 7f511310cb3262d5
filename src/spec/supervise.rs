//! Running each file on a thread of its own, and going on with a new thread when Lua gets stuck.

use super::journal::SpecJournal;
use super::outcome::TestOutcome;
use super::runner;
use super::selection::TestSelection;
use super::session::Session;
use crate::mods::Watchdog;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct SpecOptions {
    pub selection: TestSelection,
    /// For one test, however many moves it plays.
    pub timeout: Duration,
}

/// Runs the files, and tells each outcome as it comes.
pub fn run(files: &[PathBuf], options: &SpecOptions, tell: impl FnMut(TestOutcome)) {
    let (sender, receiver) = mpsc::channel();
    // The scope passes on a thread's panic, which must not look like the end of a good run.
    std::thread::scope(|scope| {
        scope.spawn(move || {
            for file in files {
                supervise(file, options, &sender);
            }
        });
        receiver.into_iter().for_each(tell);
    });
}

fn supervise(file: &Path, options: &SpecOptions, outcomes: &Sender<TestOutcome>) {
    let mut journal = Arc::new(SpecJournal::new(outcomes.clone()));
    loop {
        let watchdog = Watchdog::new();
        let attempt = {
            let file = file.to_owned();
            let options = options.clone();
            let journal = journal.clone();
            let watchdog = watchdog.clone();
            move || {
                let session = Session::open(&file, options.timeout, &watchdog)?;
                runner::run_file(&session, options.selection, journal)
            }
        };
        let result = watchdog.run(attempt).unwrap_or_else(|error| Err(error.into()));
        let Err(diagnostic) = result else { return };
        match journal.abandon(diagnostic) {
            Ok(next) => journal = Arc::new(next),
            Err(diagnostic) => {
                _ = outcomes.send(TestOutcome::broken(&file.display().to_string(), diagnostic));
                return;
            }
        }
    }
}
