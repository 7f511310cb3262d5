//! Running a file on a worker, and going on with another when a test will not return.

use super::lock;
use super::outcome::{Outcome, Problem, Verdict};
use super::session::Session;
use super::suite::Loading;
use crate::mods::Watchdog;
use crate::rules::Fault;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

#[derive(Clone, Debug)]
pub struct Options {
    /// Only the tests whose full name holds this text are run.
    pub filter: String,
    /// For one test, however many moves it plays.
    pub timeout: Duration,
}

/// One go at a file.
struct Worker {
    file: PathBuf,
    options: Options,
    /// The index of the first test to run.
    first: usize,
    loading: Arc<Mutex<Loading>>,
    desk: Mutex<Desk>,
    watchdog: Watchdog,
}

/// What a worker tells its supervisor.
#[derive(Default)]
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
    let (mut first, mut stuck) = (0, Vec::new());
    loop {
        let worker = Arc::new(Worker {
            file: file.to_owned(),
            options: options.clone(),
            first,
            loading: Arc::new(Loading { open: Vec::new(), stuck: stuck.clone() }.into()),
            desk: Desk { outcomes: Some(outcomes.clone()), running: None }.into(),
            watchdog: Watchdog::new(),
        });
        let its_own = worker.clone();
        let Err(fault) = worker.watchdog.run(move || work(&its_own)).flatten() else { return };
        let Desk { running, .. } = std::mem::take(&mut *lock(&worker.desk));
        let (shown, block) = (file.display().to_string(), lock(&worker.loading).open.pop());
        let outcome = match (running, block) {
            (Some((index, test, started)), _) => {
                first = index + 1;
                given_up(test, fault, started.elapsed())
            }
            (None, Some((index, name))) => {
                stuck.push(index);
                Outcome::broken(&shown, &name, fault)
            }
            (None, None) => {
                _ = outcomes.send(Outcome::broken(&shown, "", fault));
                return;
            }
        };
        _ = outcomes.send(outcome);
    }
}

fn given_up(test: Outcome, fault: Fault, time: Duration) -> Outcome {
    // The worker cannot say which of the test's lines called a stuck mod, so this gives its first.
    let line = test.line.filter(|_| !fault.place().starts_with(&test.file));
    let callers = Vec::from_iter(line.map(|line| Fault::new(&test.file, "").at_line(line, "")));
    Outcome { verdict: Verdict::Failed(vec![Problem { fault, callers }]), time, ..test }
}

fn work(worker: &Worker) -> Result<(), Fault> {
    let Worker { file, options, first, loading, desk, watchdog } = worker;
    let tell = |outcome| {
        let mut desk = lock(desk);
        desk.running = None;
        desk.outcomes.as_ref().is_some_and(|outcomes| outcomes.send(outcome).is_ok())
    };
    let session = Session::open(file, options.timeout, loading.clone(), watchdog)?;
    let (suite, broken) = session.collect()?;
    if *first == 0 {
        broken.into_iter().for_each(|outcome| _ = tell(outcome));
    }
    for (index, test) in suite.tests.iter().enumerate().skip(*first) {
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
