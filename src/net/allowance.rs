//! How often a peer may send a message.

use super::limits::BURST_SECONDS;
use std::time::Instant;

/// A legal move pays for itself, and for the messages that surround the end of a round.
const EARNED_BY_A_MOVE: f64 = 4.0;

/// A store of messages that fills up with time, and that each message takes one from.
pub struct MessageAllowance {
    per_second: f64,
    left: f64,
    filled_at: Instant,
}

impl MessageAllowance {
    pub fn new(per_second: u32) -> Self {
        let left = f64::from(per_second * BURST_SECONDS);
        Self { per_second: per_second.into(), left, filled_at: Instant::now() }
    }

    /// Counts a message, and says whether it was within the allowance.
    pub fn spend(&mut self) -> bool {
        let now = Instant::now();
        let refill = (now - self.filled_at).as_secs_f64() * self.per_second;
        let most = self.per_second * f64::from(BURST_SECONDS);
        self.left = (self.left + refill).min(most) - 1.0;
        self.filled_at = now;
        self.left >= 0.0
    }

    /// Two computers can play far faster than any limit, and that is no fault of theirs.
    pub fn note_legal_move(&mut self) {
        self.left += EARNED_BY_A_MOVE;
    }
}
