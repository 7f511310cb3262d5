//! The thread on which the computer thinks, so that the window and the match stay alive.

use crate::ai::{Computer, SearchError, SearchFault, SearchLimits};
use crate::play::Match;
use crate::rules::{Fault, Move, Rulebook};
use crate::support::{Diagnostic, Worker, WorkerLost};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub struct ComputerWorker {
    rules: Arc<Rulebook>,
    /// The thread is started by the first question.
    worker: Option<Worker<Result<Computer, Fault>>>,
}

/// A search that is under way. Dropping this ends it.
pub struct RunningSearch(Arc<AtomicBool>);

impl RunningSearch {
    pub fn new() -> (Self, SearchPermit) {
        let cancel = Arc::new(AtomicBool::new(false));
        (Self(Arc::clone(&cancel)), SearchPermit(cancel))
    }
}

impl Drop for RunningSearch {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// The search's own end of a [`RunningSearch`].
pub struct SearchPermit(Arc<AtomicBool>);

impl SearchPermit {
    /// It is set as soon as the answer is no longer wanted.
    pub fn cancel_flag(&self) -> &AtomicBool {
        &self.0
    }

    /// Limits that end after `time`, or as soon as the answer is no longer wanted.
    pub fn limits(&self, time: Duration) -> SearchLimits<'_> {
        SearchLimits { cancel: Some(&self.0), ..SearchLimits::timed(time) }
    }
}

impl ComputerWorker {
    pub fn new(rules: &Arc<Rulebook>) -> Self {
        Self { rules: Arc::clone(rules), worker: None }
    }

    /// Asks a question about `play`. `deliver` is given the answer, on the computer's thread.
    pub fn ask<T>(
        &mut self,
        play: &Match,
        question: impl FnOnce(&mut Computer, &Match, &SearchPermit) -> Result<T, SearchError>
        + Send
        + 'static,
        deliver: impl FnOnce(Result<T, Diagnostic>) + Send + 'static,
    ) -> RunningSearch {
        let rules = Arc::clone(&self.rules);
        let build = move || Computer::new(&rules);
        let worker = self.worker.get_or_insert_with(|| Worker::new("computer", build));
        let (search, permit) = RunningSearch::new();
        let play = play.clone();
        worker.run(move |computer| {
            let think = || {
                let computer = computer.as_mut().map_err(|fault| fault.clone())?;
                question(computer, &play, &permit).map_err(|error| explain(error, &play))
            };
            // Whoever asked would otherwise wait for ever for a search that has panicked.
            let lost = |_| Err(Diagnostic::of_program(WorkerLost));
            deliver(catch_unwind(AssertUnwindSafe(think)).unwrap_or_else(lost));
        });
        search
    }
}

fn explain(error: SearchError, play: &Match) -> Diagnostic {
    let SearchError::Fault(SearchFault { fault, moves, .. }) = error else {
        return Diagnostic::of_program(error);
    };
    let line: Vec<Move> = play.round().history().moves().chain(moves).collect();
    let line = play.rules().write_moves(line);
    fault.noting(&format!("The computer met this while trying --moves {line}")).into()
}
