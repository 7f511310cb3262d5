//! Repeats the actions of held keys, at the game's own pace rather than the system's.

use crate::controls::{Action, Key};

/// How a held key repeats. All are in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct RepeatPace {
    delay: f64,
    /// Drop has a delay of its own, since hurrying a piece is not a step to be counted.
    drop_delay: f64,
    interval: f64,
}

impl RepeatPace {
    /// For a selector that wraps, and for menus.
    pub const CALM: Self = Self { delay: 320.0, drop_delay: 320.0, interval: 100.0 };
    /// For a steered piece.
    pub const BRISK: Self = Self { delay: 160.0, drop_delay: 90.0, interval: 40.0 };
}

struct HeldKey {
    key: Key,
    action: Action,
    /// When it was pressed, or last repeated.
    since: f64,
    has_repeated: bool,
}

#[derive(Default)]
pub struct KeyRepeat {
    /// The keys whose actions repeat, in the order in which they were pressed.
    held: Vec<HeldKey>,
}

impl KeyRepeat {
    pub fn press(&mut self, key: Key, action: Action, now: f64) {
        self.held.push(HeldKey { key, action, since: now, has_repeated: false });
    }

    pub fn release(&mut self, key: Key, now: f64) {
        let Some(index) = self.held.iter().position(|held| held.key == key) else { return };
        let overridden = self.held.remove(index).action.opposite();
        // The other direction takes over as a new press would, and not with a jump.
        for held in &mut self.held[..index] {
            if Some(held.action) == overridden {
                held.since = now;
                held.has_repeated = false;
            }
        }
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// Whether time alone will bring no action.
    pub fn is_idle(&self) -> bool {
        self.held.is_empty()
    }

    /// The actions that repeat at `now`. Of two opposite ones, only the later does.
    pub fn due(&mut self, now: f64, pace: RepeatPace) -> Vec<Action> {
        let mut due = Vec::new();
        let mut overridden = Vec::new();
        for held in self.held.iter_mut().rev() {
            overridden.extend(held.action.opposite());
            let delay = if held.action == Action::Drop { pace.drop_delay } else { pace.delay };
            let wait = if held.has_repeated { pace.interval } else { delay };
            if now - held.since >= wait && !overridden.contains(&held.action) {
                // The beat is kept from frame to frame, but a stall is not made up for.
                held.since = (held.since + wait).max(now - pace.interval / 2.0);
                held.has_repeated = true;
                due.push(held.action);
            }
        }
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::controls::KeyCode;

    #[test]
    fn a_held_key_waits_then_repeats_and_the_later_direction_wins() {
        let [left, right] = [KeyCode::Left, KeyCode::Right].map(Key::plain);
        let mut keys = KeyRepeat::default();
        let mut repeats = Vec::new();
        for ms in (0..2000).step_by(10) {
            let now = f64::from(ms);
            match ms {
                0 => keys.press(left, Action::MoveLeft, now),
                250 => keys.press(right, Action::MoveRight, now),
                420 => keys.release(right, now),
                590 => keys.release(left, now),
                _ => {}
            }
            repeats.extend(keys.due(now, RepeatPace::BRISK).into_iter().map(|action| (ms, action)));
        }
        use Action::{MoveLeft, MoveRight};
        assert_eq!(
            repeats,
            [(160, MoveLeft), (200, MoveLeft), (240, MoveLeft), (410, MoveRight), (580, MoveLeft)]
        );
    }
}
