//! The computer's thinking, on a worker, so that the window stays alive.

use crate::ai::{Computer, Effort, Pace, SearchError, SearchFault};
use crate::mods::worker::{Answer, Worker, arrived};
use crate::play::Match;
use crate::rules::{Chance, Fault, Move, Ruleset};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub struct Thinker {
    rules: Arc<Ruleset>,
    /// Started by the first question.
    worker: Option<Worker<Computer>>,
}

/// A question being thought about. Dropping it ends the search.
pub struct Thought<T> {
    answer: Option<Answer<T>>,
    cancel: Arc<AtomicBool>,
}

impl Thinker {
    pub fn new(rules: &Arc<Ruleset>) -> Self {
        Self { rules: rules.clone(), worker: None }
    }

    /// Asks about `play`, with `time` for a position.
    pub fn ask<T: Send + 'static>(
        &mut self,
        play: &Match,
        time: Duration,
        question: impl FnOnce(&mut Computer, &Match, &Effort) -> Result<T, SearchError> + Send + 'static,
    ) -> Thought<T> {
        let (rules, play) = (self.rules.clone(), play.clone());
        let worker = self
            .worker
            .get_or_insert_with(|| Worker::new("computer", move || Computer::new(&rules)));
        let cancel = Arc::new(AtomicBool::new(false));
        let flag = cancel.clone();
        let answer = worker.ask(move |computer| {
            let live = Effort::live(Chance::fresh_seed());
            let effort = Effort { pace: Pace::Time(time), cancel: Some(&flag), ..live };
            question(computer, &play, &effort).map_err(|error| explained(error, &play))
        });
        Thought { answer: Some(answer), cancel }
    }
}

impl<T> Thought<T> {
    pub fn take(&mut self) -> Option<Result<T, Fault>> {
        arrived(&mut self.answer)
    }
}

impl<T> Drop for Thought<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

fn explained(error: SearchError, play: &Match) -> Fault {
    let SearchError::Fault(SearchFault { fault, moves, .. }) = error else {
        return Fault::new("neondrop", error.to_string());
    };
    let line: Vec<Move> = play.round().moves().chain(moves).collect();
    let line = play.rules().write_moves(line);
    fault.noting(&format!("The computer met this while trying --moves {line}"))
}
