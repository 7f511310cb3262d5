//! What has run in one spec file, shared by the thread that runs it and the one that watches.
//!
//! Lua that is stuck inside a library function cannot be stopped, so its thread is abandoned and
//! the file is run again on a new one. The journal lets that thread leave out what is stuck or has
//! been done, and makes sure that nothing is reported twice.

use super::outcome::{TestOutcome, TestProblem, TestVerdict};
use super::suite::{BlockHeading, SpecHook};
use crate::support::Diagnostic;
use std::collections::HashSet;
use std::sync::mpsc::Sender;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

/// A part of a block that is run and reported by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BlockPart {
    Body,
    /// With its index among the block's hooks of that kind.
    Hook(SpecHook, usize),
    /// With its index among the block's entries.
    Test(usize),
}

/// Names a part in a way that holds for every run of the file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PartId {
    block_path: Vec<usize>,
    part: BlockPart,
}

impl PartId {
    pub fn new(block: &BlockHeading, part: BlockPart) -> Self {
        Self { block_path: block.path.to_vec(), part }
    }
}

pub struct SpecJournal(Mutex<JournalState>);

#[derive(Default)]
struct JournalState {
    /// None once the thread has been abandoned, because it may yet wake.
    outcomes: Option<Sender<TestOutcome>>,
    /// From the outermost. There are several only while one block's body runs inside another's.
    running: Vec<RunningPart>,
    reported: HashSet<PartId>,
    stuck: HashSet<PartId>,
}

struct RunningPart {
    id: PartId,
    /// Its name and place. The verdict and the time are not known yet.
    outcome: TestOutcome,
    started: Instant,
}

impl SpecJournal {
    pub fn new(outcomes: Sender<TestOutcome>) -> Self {
        Self(Mutex::new(JournalState { outcomes: Some(outcomes), ..JournalState::default() }))
    }

    pub fn is_abandoned(&self) -> bool {
        self.state().outcomes.is_none()
    }

    pub fn is_stuck(&self, id: &PartId) -> bool {
        self.state().stuck.contains(id)
    }

    pub fn is_reported(&self, id: &PartId) -> bool {
        self.state().reported.contains(id)
    }

    pub fn has_reports(&self) -> bool {
        !self.state().reported.is_empty()
    }

    /// Notes that a part is running. `work` gives its verdict, or none if there is nothing to report.
    pub fn run(
        &self,
        id: PartId,
        outcome: TestOutcome,
        work: impl FnOnce() -> Option<TestVerdict>,
    ) {
        self.state().running.push(RunningPart { id, outcome, started: Instant::now() });
        let verdict = work();
        let mut state = self.state();
        if let Some(part) = state.running.pop()
            && let Some(verdict) = verdict
        {
            state.report(part, verdict);
        }
    }

    /// Reports the part that is stuck, and gives the journal for the next thread. If no part is
    /// running, another thread would get no further, and the diagnostic is given back.
    pub fn abandon(&self, diagnostic: Diagnostic) -> Result<Self, Diagnostic> {
        let mut state = std::mem::take(&mut *self.state());
        let Some(part) = state.running.pop() else { return Err(diagnostic) };
        state.running.clear();
        state.stuck.insert(part.id.clone());
        let problem = stuck_problem(&part.outcome, diagnostic);
        state.report(part, TestVerdict::Failed(vec![problem]));
        Ok(Self(Mutex::new(state)))
    }

    fn state(&self) -> MutexGuard<'_, JournalState> {
        // A thread that panicked has already failed the run.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl JournalState {
    fn report(&mut self, part: RunningPart, verdict: TestVerdict) {
        let is_new = self.reported.insert(part.id);
        if is_new && let Some(outcomes) = &self.outcomes {
            let time = part.started.elapsed();
            _ = outcomes.send(TestOutcome { verdict, time, ..part.outcome });
        }
    }
}

/// A stuck thread cannot say which of a test's lines called a mod, so this names the test's first.
fn stuck_problem(test: &TestOutcome, diagnostic: Diagnostic) -> TestProblem {
    let mut callers = Vec::new();
    if let Some(line) = test.line
        && !diagnostic.place().starts_with(&test.file)
    {
        callers.push(Diagnostic::new(&test.file, "").at_line(line, ""));
    }
    TestProblem { diagnostic, callers }
}
