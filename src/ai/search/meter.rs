//! Counting a search's work and time.

use crate::ai::SearchFault;
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// What a search may spend. Work is counted in moves of the general engine.
#[derive(Clone, Copy, Debug)]
pub struct Budget<'a> {
    pub work: u64,
    /// From then on the search only goes on until it has a move that does not lose at once.
    pub enough_at: Option<Instant>,
    /// Then it stops whatever it has.
    pub deadline: Option<Instant>,
    pub cancel: Option<&'a AtomicBool>,
}

impl Budget<'_> {
    /// The same, with only one part in `parts` of the time that is left.
    pub fn cut(self, parts: u32) -> Self {
        let now = Instant::now();
        let cut = |end: Option<Instant>| Some(now + end?.saturating_duration_since(now) / parts);
        Self { enough_at: cut(self.enough_at), deadline: cut(self.deadline), ..self }
    }

    pub fn cancelled(&self) -> bool {
        self.cancel.is_some_and(|cancel| cancel.load(Ordering::Relaxed))
    }
}

/// Why a search was cut short.
#[derive(Debug)]
pub enum Halt {
    /// Out of time, or cancelled.
    Stopped,
    Fault(SearchFault),
}

/// One thread's use of a budget.
pub struct Meter<'a> {
    budget: Budget<'a>,
    used: Cell<u64>,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self { budget, used: Cell::new(0) }
    }

    /// One that only a cancellation stops, for the look at each move that every answer needs.
    pub fn patient(&self) -> Self {
        Self::new(Budget { deadline: None, ..self.budget })
    }

    pub fn charge(&self, work: u64) {
        self.used.set(self.used.get() + work);
    }

    /// Counts one move, if there is time for it.
    pub fn step(&self) -> Result<(), Halt> {
        self.charge(1);
        self.check()
    }

    pub fn has_had_enough(&self) -> bool {
        self.used.get() >= self.budget.work || passed(self.budget.enough_at)
    }

    pub fn check(&self) -> Result<(), Halt> {
        if self.budget.cancelled() || passed(self.budget.deadline) {
            Err(Halt::Stopped)
        } else {
            Ok(())
        }
    }
}

fn passed(moment: Option<Instant>) -> bool {
    moment.is_some_and(|moment| Instant::now() >= moment)
}
