//! When a steered piece is played without being let go.
//!
//! A piece that rests is played after a delay, which moving it starts again up to a limit. The
//! limit is renewed only by getting lower, so no sequence of keys can keep a piece in hand for ever.

use crate::rules::LockRule;

/// In a mod with no `lock`, how long a piece left alone rests.
const STANDARD_DELAY_MS: f64 = 450.0;
/// In such a mod, how long moving it can put that off.
const STANDARD_LIMIT_MS: f64 = 2000.0;

/// The time since the piece was last lower than ever before.
#[derive(Clone, Copy, Debug)]
pub(super) struct LockTimer {
    rule: Option<LockRule>,
    total_ms: f64,
    resting_ms: f64,
    /// The time at rest since the delay last started.
    delay_spent_ms: f64,
    resets: u32,
}

impl LockTimer {
    pub fn new(rule: Option<LockRule>) -> Self {
        Self { rule, total_ms: 0.0, resting_ms: 0.0, delay_spent_ms: 0.0, resets: 0 }
    }

    /// Notes a shift or a rotation. One that is made before the piece has rested costs no reset.
    pub fn note_key(&mut self, was_resting: bool) {
        match self.rule {
            None => self.delay_spent_ms = 0.0,
            Some(rule) if self.resets < rule.resets && (was_resting || self.resting_ms > 0.0) => {
                self.resets += 1;
                self.delay_spent_ms = 0.0;
            }
            Some(_) => {}
        }
    }

    /// Notes a step down to a row that the piece has been in before.
    pub fn note_fall(&mut self) {
        if self.rule.is_none() {
            self.delay_spent_ms = 0.0;
        }
    }

    pub fn pass_time(&mut self, milliseconds: f64) {
        self.total_ms += milliseconds;
    }

    /// Lets the piece rest for so long, and says whether it must now be played.
    pub fn rest(&mut self, milliseconds: f64) -> bool {
        self.resting_ms += milliseconds;
        self.delay_spent_ms += milliseconds;
        match self.rule {
            // Frames of a sixtieth of a second add up to a hair less than their exact sum.
            Some(rule) => self.delay_spent_ms + 1e-6 >= rule.delay_ms,
            None => {
                self.delay_spent_ms >= STANDARD_DELAY_MS || self.resting_ms >= STANDARD_LIMIT_MS
            }
        }
    }

    /// Whether a piece in the air must be played. Rotations that kick upward can keep it from resting.
    pub fn has_stalled(&self, descent_ms: f64) -> bool {
        let limit = match self.rule {
            Some(rule) => {
                4.0 * descent_ms + f64::from(rule.resets + 1) * rule.delay_ms + STANDARD_LIMIT_MS
            }
            None => 2.0 * descent_ms + STANDARD_LIMIT_MS,
        };
        self.total_ms > limit
    }
}
