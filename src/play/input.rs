//! What goes into a match, and the cues that come out.

use crate::rules::Move;
use std::sync::atomic::{AtomicU64, Ordering};

/// Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Left,
    Right,
    Up,
    Down,
    Space,
    /// Down, held: it hurries a steered piece and never drops anything.
    Hurry,
    /// The wheel or a right click: it turns a piece and never starts a round.
    Turn,
    NextOffer,
    PreviousOffer,
    /// A click on an offer.
    Select(u8),
    /// A digit: plays with the leftmost cell in this column.
    PlayIn(u8),
    /// The pointer moved over this column.
    Point(u8),
    /// Plays under the pointer, or goes on from `ready`, `over` or a pause.
    Click(u8),
    Undo,
    Redo,
    /// Pauses, or goes on.
    Pause,
    /// Pauses if a person is steering a piece.
    FocusLost,
    /// Starts the next round at once. An unfinished one counts for nobody.
    Restart,
    /// A computer's answer to the position that had this ticket.
    Computer(Ticket, Move),
}

/// Names one position of one match. Any move, undo, restart or reload makes it stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ticket(u64);

impl Ticket {
    pub(super) fn fresh() -> Self {
        static ISSUED: AtomicU64 = AtomicU64::new(0);
        Self(ISSUED.fetch_add(1, Ordering::Relaxed))
    }
}

/// Something that just happened, for sounds and for whoever keeps results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Moved,
    Landed,
    Refused,
    Cleared,
    RoundEnded,
}
