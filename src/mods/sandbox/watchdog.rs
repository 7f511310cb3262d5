//! Keeps the time for Lua that is busy where no instruction is counted, such as in a pattern.
//!
//! Each budget has a clock, whose counter goes up when the budget is opened and when it is closed.
//! Another thread looks at the counters several times a second. An odd one that stays the same is
//! one long call. At its limit that call is marked as late, so that it stops at its next tick. If
//! no tick comes, its thread is given up.

use super::source_map::SourceMap;
use crate::rules::Fault;
use crate::support::{Diagnostic, Pending, WorkerLost};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(25);
/// A longer gap between two looks means that the whole process was suspended, so it counts as this.
const MAX_GAP: Duration = Duration::from_millis(250);
/// How long late Lua gets to stop by itself before its thread is given up.
const GRACE: Duration = Duration::from_millis(200);

/// Watches every Lua state that was loaded with it. Copies share their watch.
#[derive(Clone, Default)]
pub struct Watchdog(Arc<Mutex<Vec<WatchedClock>>>);

/// Why watched work gave no result.
#[derive(Clone, Debug, thiserror::Error)]
pub enum WatchError {
    #[error(transparent)]
    Stuck(#[from] Fault),
    #[error(transparent)]
    Lost(#[from] WorkerLost),
}

impl From<WatchError> for Diagnostic {
    fn from(error: WatchError) -> Self {
        match error {
            WatchError::Stuck(fault) => fault.into(),
            WatchError::Lost(lost) => Self::of_program(lost),
        }
    }
}

/// What one budget shares with the watchdog.
pub(super) struct BudgetClock {
    /// This is odd while Lua may be running.
    counter: AtomicU64,
    /// The value of the counter for the call that has run out of time.
    late_counter: AtomicU64,
    /// Whether the engine is doing work of its own, which the mod is not charged for.
    is_paused: AtomicBool,
    limit: Duration,
    /// The cause to give when the time runs out.
    pub too_slow: String,
    source_map: Arc<SourceMap>,
}

struct WatchedClock {
    clock: Weak<BudgetClock>,
    /// The thread that the Lua state belongs to.
    thread: ThreadId,
    counter: u64,
    running: Duration,
    last_look: Instant,
}

impl BudgetClock {
    /// Marks the start or the end of a budget. Only the state's own thread calls it.
    pub fn mark_start_or_end(&self) {
        self.counter.store(self.counter.load(Ordering::Relaxed) + 1, Ordering::Relaxed);
    }

    pub fn set_paused(&self, is_paused: bool) {
        self.is_paused.store(is_paused, Ordering::Relaxed);
    }

    pub fn is_late(&self) -> bool {
        self.late_counter.load(Ordering::Relaxed) == self.counter.load(Ordering::Relaxed)
    }
}

impl Watchdog {
    pub fn new() -> Self {
        Self::default()
    }

    /// Does `work` on another thread, and stops waiting for it if Lua gets stuck.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, WatchError> {
        self.wait(Pending::spawn(work))
    }

    /// Waits for a worker's answer, unless Lua gets stuck first.
    pub fn wait<T>(&self, answer: Pending<T>) -> Result<T, WatchError> {
        loop {
            if let Some(result) = answer.wait(POLL) {
                return Ok(result?);
            }
            if let Some((_, fault)) = self.stuck_thread() {
                return Err(WatchError::Stuck(fault));
            }
        }
    }

    /// A thread that will never answer, and why. Each one is reported once.
    ///
    /// This is what keeps the time, so call it several times a second.
    pub fn stuck_thread(&self) -> Option<(ThreadId, Fault)> {
        let now = Instant::now();
        let mut stuck = None;
        self.watches().retain_mut(|watch| {
            let Some(clock) = watch.clock.upgrade() else { return false };
            let counter = clock.counter.load(Ordering::Relaxed);
            let same_call = counter % 2 == 1 && counter == watch.counter;
            let gap = now.saturating_duration_since(watch.last_look).min(MAX_GAP);
            if !same_call {
                watch.running = Duration::ZERO;
            } else if !clock.is_paused.load(Ordering::Relaxed) {
                watch.running += gap;
            }
            watch.counter = counter;
            watch.last_look = now;
            if watch.running >= clock.limit {
                clock.late_counter.store(counter, Ordering::Relaxed);
            }
            if watch.running < clock.limit + GRACE || stuck.is_some() {
                return true;
            }
            let fault = clock.source_map.fault(clock.source_map.last_seen(), &clock.too_slow);
            stuck = Some((watch.thread, fault));
            false
        });
        stuck
    }

    /// Stops watching the Lua states that there are now, whose threads have all been given up.
    pub fn forget_all(&self) {
        self.watches().clear();
    }

    pub(super) fn watch(
        &self,
        source_map: &Arc<SourceMap>,
        limit: Duration,
        too_slow: String,
    ) -> Arc<BudgetClock> {
        let clock = Arc::new(BudgetClock {
            counter: AtomicU64::new(0),
            late_counter: AtomicU64::new(u64::MAX),
            is_paused: AtomicBool::new(false),
            limit,
            too_slow,
            source_map: source_map.clone(),
        });
        let mut watches = self.watches();
        if watches.len() == watches.capacity() {
            watches.retain(|watch| watch.clock.strong_count() > 0);
        }
        watches.push(WatchedClock {
            clock: Arc::downgrade(&clock),
            thread: thread::current().id(),
            counter: 0,
            running: Duration::ZERO,
            last_look: Instant::now(),
        });
        clock
    }

    fn watches(&self) -> MutexGuard<'_, Vec<WatchedClock>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
