//! Thins out the reports of where a player is aiming, and always lets the last one through.

use super::limits::AIM_INTERVAL;
use super::message::NumberedAim;
use std::time::Instant;

#[derive(Default)]
pub struct AimThrottle {
    waiting: Option<NumberedAim>,
    sent_at: Option<Instant>,
}

impl AimThrottle {
    pub fn set(&mut self, aim: NumberedAim) {
        self.waiting = Some(aim);
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// The newest report, if it is time to send one.
    pub fn take_due(&mut self) -> Option<NumberedAim> {
        if self.sent_at.is_some_and(|sent_at| sent_at.elapsed() < AIM_INTERVAL) {
            return None;
        }
        let aim = self.waiting.take()?;
        self.sent_at = Some(Instant::now());
        Some(aim)
    }
}
