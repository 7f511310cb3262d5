//! What a search is allowed, and what it has spent.
//!
//! The caller gives [`SearchLimits`], and each step on the way may narrow a copy of them: a level
//! limits the work, and a first attempt takes part of the time. Each thread of a search
//! counts its work in a [`SearchUsage`], and asks that whether to go on.

use super::interruption::Interruption;
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// How many threads can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// What a search may use, and when it must stop. A limit that is `None` does not apply.
#[derive(Clone, Copy, Debug)]
pub struct SearchLimits<'a> {
    pub threads: usize,
    /// About how much work may be done. A search counts it in moves played by the referee,
    /// and only the plain solver counts it in nodes.
    pub work: Option<u64>,
    /// After this, the tree search goes on only until it has a move that does not lose at once.
    pub soft_deadline: Option<Instant>,
    /// After this, any search stops, whatever it has found.
    pub deadline: Option<Instant>,
    /// Another thread sets this to end the search.
    pub cancel: Option<&'a AtomicBool>,
    /// The solver adds its nodes to this as it goes, for another thread to show.
    pub progress: Option<&'a AtomicU64>,
}

impl SearchLimits<'_> {
    /// One thread and no clock. The solver then takes as long as it needs, and each level of the
    /// computer does a fixed amount of work, so that its answer depends on the seed alone.
    pub const UNTIMED: Self = Self {
        threads: 1,
        work: None,
        soft_deadline: None,
        deadline: None,
        cancel: None,
        progress: None,
    };

    /// All cores for this long, counted from this call.
    pub fn timed(time: Duration) -> Self {
        let deadline = Instant::now().checked_add(time);
        Self { threads: cores(), soft_deadline: deadline, deadline, ..Self::UNTIMED }
    }

    /// The same limits, with the time that is left divided by `divisor`.
    pub(super) fn with_time_divided_by(self, divisor: u32) -> Self {
        let now = Instant::now();
        let shorten = |end: Instant| now + end.saturating_duration_since(now) / divisor;
        Self {
            soft_deadline: self.soft_deadline.map(shorten),
            deadline: self.deadline.map(shorten),
            ..self
        }
    }

    /// The same threads, with no limit but a cancellation.
    pub(super) fn endless(self) -> Self {
        Self { work: None, soft_deadline: None, deadline: None, ..self }
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancel.is_some_and(|cancel| cancel.load(Ordering::Relaxed))
    }

    /// Whether the search has been cancelled or is past its deadline.
    pub(super) fn must_stop(&self) -> bool {
        self.is_cancelled() || has_passed(self.deadline)
    }

    pub(super) fn is_out_of_work(&self, work_done: u64) -> bool {
        self.work.is_some_and(|most| work_done >= most)
    }

    /// The same limits, with no more work than `most`.
    pub(super) fn with_work_at_most(self, most: u64) -> Self {
        let work = self.work.map_or(most, |work| work.min(most));
        Self { work: Some(work), ..self }
    }
}

/// What one thread of a search has spent of its limits.
pub struct SearchUsage<'a> {
    limits: SearchLimits<'a>,
    work_done: Cell<u64>,
    work_shown: Cell<u64>,
}

impl<'a> SearchUsage<'a> {
    pub fn new(limits: SearchLimits<'a>) -> Self {
        Self { limits, work_done: Cell::new(0), work_shown: Cell::new(0) }
    }

    /// A separate count that only a cancellation stops. Every answer needs one look at each move,
    /// however late that makes it.
    pub fn without_deadline(&self) -> Self {
        Self::new(SearchLimits { deadline: None, ..self.limits })
    }

    pub fn add_work(&self, work: u64) {
        self.work_done.set(self.work_done.get() + work);
    }

    pub fn work_done(&self) -> u64 {
        self.work_done.get()
    }

    /// Lets another thread see the work done so far.
    pub fn show_progress(&self) {
        if let Some(progress) = self.limits.progress {
            progress.fetch_add(
                self.work_done() - self.work_shown.replace(self.work_done()),
                Ordering::Relaxed,
            );
        }
    }

    /// Counts one move, and fails if there is no time to play it.
    pub fn count_move(&self) -> Result<(), Interruption> {
        self.add_work(1);
        self.check()
    }

    /// Whether the search should end as soon as it has a usable answer.
    pub fn has_searched_enough(&self) -> bool {
        self.limits.is_out_of_work(self.work_done.get()) || has_passed(self.limits.soft_deadline)
    }

    /// As [`Self::has_searched_enough`], without the cost of reading the clock.
    pub fn has_done_enough_work(&self) -> bool {
        self.limits.is_out_of_work(self.work_done.get())
    }

    /// Whether it is worth starting on something that takes about this much work.
    pub fn has_room_for(&self, work: u64) -> bool {
        !self.limits.is_out_of_work(self.work_done() + work)
            && !has_passed(self.limits.soft_deadline)
    }

    /// Fails if the search must end at once.
    pub fn check(&self) -> Result<(), Interruption> {
        if self.limits.must_stop() { Err(Interruption::Stopped) } else { Ok(()) }
    }
}

fn has_passed(moment: Option<Instant>) -> bool {
    moment.is_some_and(|moment| Instant::now() >= moment)
}
