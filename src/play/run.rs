//! A round as an attempt at a record: how long it has taken, and whether the player had help.

use super::record::Record;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    milliseconds: f64,
    /// It is false in a round that was opened with moves already made, and no time for them.
    has_timed_every_move: bool,
    /// Whether undo, a hint, a reload or the computer has had a part in it.
    is_assisted: bool,
}

impl Run {
    pub(super) const NEW: Self =
        Self { milliseconds: 0.0, has_timed_every_move: true, is_assisted: false };

    pub(super) fn of_record(record: &Record) -> Self {
        Self {
            milliseconds: record.time_ms.unwrap_or(0) as f64,
            has_timed_every_move: record.time_ms.is_some() || record.moves.is_empty(),
            is_assisted: record.is_assisted || !record.undone.is_empty(),
        }
    }

    pub(super) fn pass_time(&mut self, milliseconds: f64) {
        self.milliseconds += milliseconds;
    }

    pub(super) fn note_assistance(&mut self) {
        self.is_assisted = true;
    }

    pub fn is_assisted(self) -> bool {
        self.is_assisted
    }

    pub fn milliseconds(self) -> u64 {
        self.milliseconds.round() as u64
    }

    /// The time of the whole round, if that is known.
    pub fn whole_time(self) -> Option<u64> {
        self.has_timed_every_move.then(|| self.milliseconds())
    }
}
