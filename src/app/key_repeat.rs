//! Repeats the actions of held keys, at the game's own pace rather than the system's.
//!
//! Each held key knows the time of its next repeat. Repeats are counted from those times alone, so
//! a piece goes equally far however the frames happen to fall.

use crate::controls::{Action, Key};
use crate::rules::MAX_SIDE;
use crate::store::Handling;

/// For a selector that wraps, and for menus.
const CALM_DELAY_MS: f64 = 320.0;
const CALM_INTERVAL_MS: f64 = 100.0;

#[derive(Clone, Copy, Debug)]
pub enum RepeatPace {
    Calm,
    Steering(Handling),
}

impl RepeatPace {
    /// The milliseconds before the first repeat, and between the later ones.
    fn of(self, action: Action) -> (f64, f64) {
        match (self, action) {
            (Self::Steering(handling), Action::MoveLeft | Action::MoveRight) => {
                (handling.repeat_delay.into(), handling.repeat_interval.into())
            }
            (Self::Steering(handling), Action::Drop) => {
                (handling.soft_drop.into(), handling.soft_drop.into())
            }
            _ => (CALM_DELAY_MS, CALM_INTERVAL_MS),
        }
    }
}

struct HeldKey {
    key: Key,
    action: Action,
    next_repeat_at: f64,
}

#[derive(Default)]
pub struct KeyRepeat {
    /// The keys whose actions repeat, in the order in which they were pressed.
    held: Vec<HeldKey>,
}

impl KeyRepeat {
    pub fn press(&mut self, key: Key, action: Action, now: f64, pace: RepeatPace) {
        let (delay, _) = pace.of(action);
        self.held.push(HeldKey { key, action, next_repeat_at: now + delay });
    }

    pub fn release(&mut self, key: Key, now: f64, pace: RepeatPace) {
        let Some(index) = self.held.iter().position(|held| held.key == key) else { return };
        let overridden = self.held.remove(index).action.opposite();
        // The other direction takes over as a new press would, and not with a jump.
        for held in self.held[..index].iter_mut().filter(|held| Some(held.action) == overridden) {
            let (delay, _) = pace.of(held.action);
            held.next_repeat_at = now + delay;
        }
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// Whether time alone will bring no action.
    pub fn is_idle(&self) -> bool {
        self.held.is_empty()
    }

    /// The actions that have repeated by `now`, each with how many times. Of two opposite ones, only
    /// the later does.
    pub fn due(&mut self, now: f64, pace: RepeatPace) -> Vec<(Action, u8)> {
        let mut due = Vec::new();
        let mut overridden = Vec::new();
        for held in self.held.iter_mut().rev() {
            overridden.extend(held.action.opposite());
            if now < held.next_repeat_at || overridden.contains(&held.action) {
                continue;
            }
            let (_, interval) = pace.of(held.action);
            if interval == 0.0 {
                // No board is longer than this, so the piece goes all the way.
                held.next_repeat_at = now;
                due.push((held.action, MAX_SIDE));
                continue;
            }
            let times = 1.0 + ((now - held.next_repeat_at) / interval).floor();
            held.next_repeat_at += times * interval;
            // A stall is made up for only where the player is counting on the distance.
            let moves_a_piece =
                matches!(held.action, Action::MoveLeft | Action::MoveRight | Action::Drop);
            let is_steering = moves_a_piece && matches!(pace, RepeatPace::Steering(_));
            due.push((held.action, if is_steering { times.min(MAX_SIDE.into()) as u8 } else { 1 }));
        }
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::controls::KeyCode;
    use Action::{MoveLeft, MoveRight};

    #[test]
    fn a_held_key_waits_then_repeats_and_the_later_direction_wins() {
        let [left, right] = [KeyCode::Left, KeyCode::Right].map(Key::plain);
        let pace = RepeatPace::Steering(Handling::default());
        let mut keys = KeyRepeat::default();
        let mut repeats = Vec::new();
        for ms in 0..2000 {
            let now = f64::from(ms);
            match ms {
                0 => keys.press(left, MoveLeft, now, pace),
                250 => keys.press(right, MoveRight, now, pace),
                420 => keys.release(right, now, pace),
                590 => keys.release(left, now, pace),
                _ => {}
            }
            repeats.extend(keys.due(now, pace).into_iter().map(|(action, _)| (ms, action)));
        }
        assert_eq!(
            repeats,
            [(167, MoveLeft), (200, MoveLeft), (233, MoveLeft), (417, MoveRight), (587, MoveLeft)]
        );
    }

    #[test]
    fn a_key_repeats_equally_often_at_any_frame_rate() {
        let pace = RepeatPace::Steering(Handling {
            repeat_delay: 100,
            repeat_interval: 10,
            soft_drop: 33,
        });
        for frame_ms in [1, 16, 50, 400] {
            let mut keys = KeyRepeat::default();
            keys.press(Key::plain(KeyCode::Left), MoveLeft, 0.0, pace);
            let frames = (0..=400).step_by(frame_ms).flat_map(|ms| keys.due(f64::from(ms), pace));
            assert_eq!(frames.map(|(_, times)| times).sum::<u8>(), 31, "{frame_ms}");
        }
    }
}
