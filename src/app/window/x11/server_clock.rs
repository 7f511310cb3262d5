//! Turns the time stamps of X11's events into times on the window's own clock.
//!
//! The two clocks run at the same rate, from different starts. No event is read before it has
//! happened, so the event that was read soonest after its stamp gives the best measure of the gap.

/// An event that seems older than this has a stamp that cannot be trusted, as after a suspend.
const MAX_AGE_MS: f64 = 1000.0;

#[derive(Default)]
pub struct ServerClock {
    /// The stamp of the last event, and its time on the window's clock.
    last: Option<(u32, f64)>,
}

impl ServerClock {
    /// The time of an event that has this stamp, and that is being read at `now`.
    pub fn time_of(&mut self, stamp: u32, now: f64) -> f64 {
        // Stamps start again from 0 every seven weeks.
        let expected = self.last.map(|(last, time)| time + f64::from(stamp.wrapping_sub(last)));
        let time = expected.filter(|time| (now - MAX_AGE_MS..=now).contains(time)).unwrap_or(now);
        self.last = Some((stamp, time));
        time
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_that_are_read_late_keep_their_distance_and_none_lies_in_the_future() {
        let mut clock = ServerClock::default();
        let stamps_and_reads =
            [(u32::MAX - 9, 105.0), (90, 200.0), (140, 400.0), (170, 400.0), (3, 500.0)];
        let times = stamps_and_reads.map(|(stamp, now)| clock.time_of(stamp, now));
        assert_eq!(times, [105.0, 200.0, 250.0, 280.0, 500.0]);
    }
}
