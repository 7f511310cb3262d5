//! What one question to the computer may spend.

use super::search::Budget;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// How many threads can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// When the computer stops thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// After a fixed amount of search, so that the answer depends on the seed alone.
    Work,
    /// After this long. Levels below `hard` stop sooner, and `perfect` takes the time it needs.
    Time(Duration),
}

/// What one question to the computer may spend.
#[derive(Clone, Copy, Debug)]
pub struct Effort<'a> {
    /// For the computer's own choices. It tells nothing of the round's future draws.
    pub seed: u64,
    pub threads: usize,
    pub pace: Pace,
    /// Set from another thread, this ends the search.
    pub cancel: Option<&'a AtomicBool>,
}

impl<'a> Effort<'a> {
    /// A second on all cores: how `hard` and hints think in the window.
    pub fn live(seed: u64) -> Self {
        Self { seed, threads: cores(), pace: Pace::Time(Duration::from_secs(1)), cancel: None }
    }

    /// A fixed amount of search on one thread.
    pub fn fixed(seed: u64) -> Self {
        Self { seed, threads: 1, pace: Pace::Work, cancel: None }
    }

    /// All of the time from now on, or `work` if there is no clock.
    pub(super) fn budget(&self, work: u64) -> Budget<'a> {
        let (work, deadline) = match self.pace {
            Pace::Work => (work, None),
            Pace::Time(time) => (u64::MAX, Instant::now().checked_add(time)),
        };
        Budget { work, enough_at: deadline, deadline, cancel: self.cancel }
    }
}
