//! Time as the picture sees it.
//!
//! Every animation asks the `AnimationClock` how far it has come. The clock notes whether any of
//! them is still running, which is how the window knows when it can stop drawing frames. Idle
//! animations, such as a character's chomp, stop a few seconds after the last input.

use crate::play::{Match, MatchState};
use std::cell::Cell;
use std::f64::consts::TAU;

/// How long idle animations run after the last input.
const IDLE_MS: f64 = 8000.0;
/// The end of that time, over which they wind down.
const WIND_DOWN_MS: f64 = 1000.0;
/// This is a little over a third of a second.
const FLASH_GAP_MS: f64 = 350.0;
const FRAME_MS: f64 = 16.0;

#[derive(Clone, Copy, PartialEq)]
pub enum MotionLevel {
    /// Pieces fall, and nothing else moves.
    Reduced,
    /// Moves have their effects, but nothing sways, glides or looks around.
    Essential,
    Full,
}

pub struct AnimationClock {
    now: f64,
    last_input_at: f64,
    motion: MotionLevel,
    moving: Cell<bool>,
}

impl AnimationClock {
    pub fn new(now: f64, last_input_at: f64, motion: MotionLevel) -> Self {
        Self { now, last_input_at, motion, moving: Cell::new(false) }
    }

    pub fn is_reduced_motion(&self) -> bool {
        self.motion == MotionLevel::Reduced
    }

    pub fn is_full_motion(&self) -> bool {
        self.motion == MotionLevel::Full
    }

    /// Whether any animation that was asked about in this frame is still running.
    pub fn is_moving(&self) -> bool {
        self.moving.get()
    }

    /// Goes from 0 to 1 over `duration`, and is `None` afterwards.
    fn progress(&self, start: f64, duration: f64) -> Option<f32> {
        let progress = ((self.now - start) / duration).max(0.0);
        if progress < 1.0 {
            self.moving.set(true);
            Some(progress as f32)
        } else {
            None
        }
    }

    /// The progress of an ornament, from 0 to 1. It is `None` afterwards, and in reduced motion.
    pub fn effect(&self, start: f64, duration: f64) -> Option<f32> {
        if self.is_reduced_motion() { None } else { self.progress(start, duration) }
    }

    /// Goes from 0 to 1, slows as it arrives, and stays there.
    pub fn eased(&self, start: f64, duration: f64) -> f32 {
        self.effect(start, duration).map_or(1.0, ease_out)
    }

    /// The opacity of something that shows for `duration` and fades over its last quarter.
    pub fn fading(&self, start: f64, duration: f64) -> Option<f32> {
        self.progress(start, duration).map(|progress| (4.0 - 4.0 * progress).min(1.0))
    }

    /// This is 1 while idle animations run, and falls to 0 as they wind down.
    fn idle_strength(&self) -> f32 {
        let wound_down = self.effect(self.last_input_at + IDLE_MS - WIND_DOWN_MS, WIND_DOWN_MS);
        1.0 - wound_down.unwrap_or(1.0)
    }

    /// Swings between -1 and 1, and comes to rest at 0.
    pub fn sway(&self, period: f64) -> f32 {
        if !self.is_full_motion() {
            return 0.0;
        }
        (self.now / period * TAU).sin() as f32 * self.idle_strength()
    }

    /// Milliseconds into a skin's frames. At rest it is 0, which shows the first frame.
    pub fn skin_time(&self) -> f32 {
        /// Starting again every hour keeps an `f32` exact enough after days of play.
        const HOUR_MS: f64 = 3_600_000.0;
        if self.idle_strength() > 0.0 { (self.now % HOUR_MS) as f32 } else { 0.0 }
    }

    /// Goes from 0 to 1 over and over, for as long as it is asked.
    pub fn cycle(&self, period: f64) -> Option<f32> {
        self.effect(self.now - self.now % period, period)
    }
}

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// Works out when the last input came. The match also counts the end of a move's animation as
/// activity, and after a long chain that would keep the picture moving long after the last key.
#[derive(Default)]
pub struct LastInput {
    input_at: f64,
    /// These two are what the match said in the previous frame.
    active_at: f64,
    was_dropping: bool,
}

impl LastInput {
    /// Returns the time of the last input.
    pub fn update(&mut self, play: &Match) -> f64 {
        let active_at = play.round().feedback().active_at();
        let is_dropping = matches!(play.round().state(), MatchState::Dropping(_));
        let move_just_ended = self.was_dropping && !is_dropping && active_at >= self.active_at;
        if active_at != self.active_at && !move_just_ended {
            self.input_at = active_at;
        }
        self.active_at = active_at;
        self.was_dropping = is_dropping;
        self.input_at
    }
}

/// A value that follows another, a moment behind.
#[derive(Default)]
pub struct EasedValue(Option<EasedChange>);

#[derive(Clone, Copy)]
struct EasedChange {
    from: f32,
    to: f32,
    start: f64,
}

impl EasedValue {
    /// Returns the value for this frame, on its way to `to`.
    pub fn toward(&mut self, to: f32, duration: f64, clock: &AnimationClock) -> f32 {
        let value = |change: EasedChange| {
            change.from + (change.to - change.from) * clock.eased(change.start, duration)
        };
        // A change that starts in the future belongs to another match, which had its own clock.
        let can_continue =
            |change: EasedChange| clock.is_full_motion() && change.start < clock.now + duration;
        let change = match self.0 {
            Some(change) if can_continue(change) && change.to == to => change,
            // The new change starts a frame ago, so that a key shows its effect at once.
            Some(change) if can_continue(change) => {
                EasedChange { from: value(change), to, start: clock.now - FRAME_MS }
            }
            _ => EasedChange { from: to, to, start: f64::NEG_INFINITY },
        };
        self.0 = Some(change);
        value(change)
    }
}

/// Lets through no more than three flashes a second, for the sake of photosensitive players.
#[derive(Default)]
pub struct FlashLimiter {
    last_start: Option<f64>,
}

impl FlashLimiter {
    /// Whether the flash that starts at this time may be shown.
    pub fn allows(&mut self, start: f64) -> bool {
        if self.last_start.is_none_or(|last| (start - last).abs() >= FLASH_GAP_MS) {
            self.last_start = Some(start);
        }
        self.last_start == Some(start)
    }
}
