//! The moves that have come for seats where nobody steers by hand.
//!
//! Each such move names the turn that it is for. One that comes early waits here until its turn,
//! and one that comes late is dropped. Undo, redo, a restart, a reload and a change of seats all
//! start a new timeline, in which the same turn number can mean another position. A move from an
//! earlier timeline is dropped too.

use crate::rules::Move;
use rpds::RedBlackTreeMapSync;

/// Names one turn of one match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnId {
    timeline: u64,
    /// How many moves of the round come before this turn.
    number: usize,
}

impl TurnId {
    /// The turn that follows this one, if play simply goes on.
    pub fn next(self) -> Self {
        Self { number: self.number + 1, ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct MoveInbox {
    timeline: u64,
    by_turn: RedBlackTreeMapSync<usize, Move>,
}

impl MoveInbox {
    /// The turn that comes after `moves` moves in the present timeline.
    pub fn turn_after(&self, moves: usize) -> TurnId {
        TurnId { timeline: self.timeline, number: moves }
    }

    /// Keeps `mv` for `turn`, unless that turn can no longer come after `now`.
    pub fn add(&mut self, turn: TurnId, mv: Move, now: TurnId) {
        if turn.timeline == self.timeline && turn.number >= now.number {
            self.by_turn.insert_mut(turn.number, mv);
        }
    }

    pub fn take(&mut self, turn: TurnId) -> Option<Move> {
        let mv = self.by_turn.get(&turn.number).copied();
        self.by_turn.remove_mut(&turn.number);
        mv
    }

    pub fn is_empty(&self) -> bool {
        self.by_turn.is_empty()
    }

    /// Drops the moves that wait, and any that are still on their way.
    pub fn start_new_timeline(&mut self) {
        *self = Self { timeline: self.timeline + 1, ..Self::default() };
    }
}
