//! The wall-clock backstop, for Lua that spends its time where no instruction is counted.

use super::trace::Trace;
use super::worker::{Answer, collect};
use crate::rules::Fault;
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
pub struct Watchdog(Arc<Mutex<Vec<Watch>>>);

/// The sign of life of one budget.
pub(super) struct Pulse {
    /// Odd while Lua may be running.
    beat: AtomicU64,
    /// The beat that has run out of time.
    late: AtomicU64,
    /// Whether the engine is doing work of its own, which the mod is not charged for.
    is_paused: AtomicBool,
    limit: Duration,
    /// The cause to give when it does.
    pub too_slow: String,
    trace: Arc<Trace>,
}

struct Watch {
    pulse: Weak<Pulse>,
    /// The thread that the Lua state belongs to.
    thread: ThreadId,
    beat: u64,
    running: Duration,
    looked: Instant,
}

impl Pulse {
    /// Marks the start or the end of a budget. Only the state's own thread calls it.
    pub fn beat(&self) {
        self.beat.store(self.beat.load(Ordering::Relaxed) + 1, Ordering::Relaxed);
    }

    pub fn set_paused(&self, is_paused: bool) {
        self.is_paused.store(is_paused, Ordering::Relaxed);
    }

    pub fn is_late(&self) -> bool {
        self.late.load(Ordering::Relaxed) == self.beat.load(Ordering::Relaxed)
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
    ) -> Result<T, Fault> {
        self.wait(Answer::of(|| Ok(work())))
    }

    /// Waits for a worker's answer, unless Lua gets stuck first.
    pub fn wait<T>(&self, answer: Answer<T>) -> Result<T, Fault> {
        let mut awaited = Some(answer);
        loop {
            if let Some(result) = collect(&mut awaited, POLL) {
                return result;
            }
            if let Some(fault) = self.stuck() {
                return Err(fault);
            }
        }
    }

    /// Keeps the time, so call it several times a second. Each stuck state is reported once.
    pub fn stuck(&self) -> Option<Fault> {
        self.stuck_thread().map(|(_, fault)| fault)
    }

    /// As [`Self::stuck`], with the thread that will never answer.
    pub fn stuck_thread(&self) -> Option<(ThreadId, Fault)> {
        let now = Instant::now();
        let mut stuck = None;
        self.watches().retain_mut(|watch| {
            let Some(pulse) = watch.pulse.upgrade() else { return false };
            let beat = pulse.beat.load(Ordering::Relaxed);
            let same_call = beat % 2 == 1 && beat == watch.beat;
            let gap = now.saturating_duration_since(watch.looked).min(MAX_GAP);
            if !same_call {
                watch.running = Duration::ZERO;
            } else if !pulse.is_paused.load(Ordering::Relaxed) {
                watch.running += gap;
            }
            (watch.beat, watch.looked) = (beat, now);
            if watch.running >= pulse.limit {
                pulse.late.store(beat, Ordering::Relaxed);
            }
            if watch.running < pulse.limit + GRACE || stuck.is_some() {
                return true;
            }
            let fault = pulse.trace.fault(pulse.trace.last_seen(), &pulse.too_slow);
            stuck = Some((watch.thread, fault));
            false
        });
        stuck
    }

    pub(super) fn watch(
        &self,
        trace: &Arc<Trace>,
        limit: Duration,
        too_slow: String,
    ) -> Arc<Pulse> {
        let (beat, late) = (AtomicU64::new(0), AtomicU64::new(u64::MAX));
        let pulse = Arc::new(Pulse {
            beat,
            late,
            is_paused: AtomicBool::new(false),
            limit,
            too_slow,
            trace: trace.clone(),
        });
        let mut watches = self.watches();
        if watches.len() == watches.capacity() {
            watches.retain(|watch| watch.pulse.strong_count() > 0);
        }
        watches.push(Watch {
            pulse: Arc::downgrade(&pulse),
            thread: thread::current().id(),
            beat: 0,
            running: Duration::ZERO,
            looked: Instant::now(),
        });
        pulse
    }

    fn watches(&self) -> MutexGuard<'_, Vec<Watch>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
