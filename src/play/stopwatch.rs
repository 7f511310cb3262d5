//! The time that a round has been played for, in a mod whose `hud` has a timer.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stopwatch {
    milliseconds: f64,
    /// It is false in a round that was opened with moves already made, and no time for them.
    has_timed_every_move: bool,
}

impl Stopwatch {
    pub(super) const NEW: Self = Self { milliseconds: 0.0, has_timed_every_move: true };

    /// Goes on from a recorded time, if there is one.
    pub(super) fn restored(time_ms: Option<u64>, has_moves: bool) -> Self {
        let milliseconds = time_ms.unwrap_or(0) as f64;
        Self { milliseconds, has_timed_every_move: time_ms.is_some() || !has_moves }
    }

    pub(super) fn run_for(&mut self, milliseconds: f64) {
        self.milliseconds += milliseconds;
    }

    pub fn milliseconds(self) -> u64 {
        self.milliseconds.round() as u64
    }

    /// The time of the whole round, if that is known.
    pub fn whole_time(self) -> Option<u64> {
        self.has_timed_every_move.then(|| self.milliseconds())
    }
}
