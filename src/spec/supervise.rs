//! Running a file on a worker, and going on with another when a test will not return.

use super::outcome::{Outcome, Problem, Verdict};
use super::session::Session;
use crate::mods::Watchdog;
use crate::rules::Fault;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

#[derive(Clone, Debug)]
pub struct Options {
    /// Only the tests whose full name holds this text are run.
    pub filter: String,
    /// For one test, however many moves it plays.
    pub timeout: Duration,
}

/// What a worker tells its supervisor.
struct Desk {
    /// Taken from a worker that is given up, which may yet wake.
    outcomes: Option<Sender<Outcome>>,
    /// The test that is running: its index in the file, its name and place, and when it started.
    running: Option<(usize, Outcome, Instant)>,
}

/// Runs the files, and tells each outcome as it comes.
pub fn run(files: &[PathBuf], options: &Options, tell: impl FnMut(Outcome)) {
    let (sender, receiver) = mpsc::channel();
    // The scope passes on a worker's panic, which must not look like the end of a good run.
    std::thread::scope(|scope| {
        scope.spawn(move || files.iter().for_each(|file| supervise(file, options, &sender)));
        receiver.into_iter().for_each(tell);
    });
}

fn supervise(file: &Path, options: &Options, outcomes: &Sender<Outcome>) {
    let mut first = 0;
    loop {
        let desk = Arc::new(Mutex::new(Desk { outcomes: Some(outcomes.clone()), running: None }));
        let watchdog = Watchdog::new();
        let worker = {
            let (file, options, desk, guard) =
                (file.to_owned(), options.clone(), desk.clone(), watchdog.clone());
            move || work(&file, &options, first, &desk, &guard)
        };
        let result = watchdog.run(worker).flatten();
        let running = {
            let mut desk = lock(&desk);
            desk.outcomes = None;
            desk.running.take()
        };
        let Err(fault) = result else { return };
        let Some((index, test, started)) = running else {
            _ = outcomes.send(Outcome::broken(&file.display().to_string(), "", fault));
            return;
        };
        // The worker cannot say which of the test's lines called a stuck mod, so this gives its first.
        let line = test.line.filter(|_| !fault.place().starts_with(&test.file));
        let callers =
            line.map(|line| Fault::new(&test.file, "").at_line(line, "")).into_iter().collect();
        let (verdict, time) =
            (Verdict::Failed(vec![Problem { fault, callers }]), started.elapsed());
        _ = outcomes.send(Outcome { verdict, time, ..test });
        first = index + 1;
    }
}

/// Loads the file, and runs its tests from the one at `first`.
fn work(
    file: &Path,
    options: &Options,
    first: usize,
    desk: &Mutex<Desk>,
    watchdog: &Watchdog,
) -> Result<(), Fault> {
    let tell = |outcome| {
        let mut desk = lock(desk);
        desk.running = None;
        desk.outcomes.as_ref().is_some_and(|outcomes| outcomes.send(outcome).is_ok())
    };
    let session = Session::open(file, options.timeout, watchdog)?;
    let (suite, broken) = session.collect()?;
    if first == 0 {
        broken.into_iter().for_each(|outcome| _ = tell(outcome));
    }
    for (index, test) in suite.tests.iter().enumerate().skip(first) {
        let name = suite.full_name(test.block, &test.name);
        if !name.contains(&options.filter) {
            continue;
        }
        let (file, started) = (file.display().to_string(), Instant::now());
        let verdict = Verdict::Pending(String::new());
        let outcome = Outcome { file, line: test.line, name, verdict, time: Duration::ZERO };
        lock(desk).running = Some((index, outcome.clone(), started));
        let verdict = session.run(&suite, test);
        if !tell(Outcome { verdict, time: started.elapsed(), ..outcome }) {
            break;
        }
    }
    Ok(())
}

fn lock(desk: &Mutex<Desk>) -> MutexGuard<'_, Desk> {
    desk.lock().unwrap_or_else(PoisonError::into_inner)
}
