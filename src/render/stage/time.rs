//! Time as the picture sees it. Whatever asks it for motion also tells it that the picture moves.

use crate::play::{Match, State};
use std::cell::Cell;
use std::f64::consts::TAU;

/// How long the characters stay alive after the last input.
const LIFE_MS: f64 = 8000.0;
/// The end of that time, over which they wind down.
const WIND_DOWN_MS: f64 = 1000.0;
/// A little over a third of a second.
const FLASH_GAP_MS: f64 = 350.0;
const FRAME_MS: f64 = 16.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    /// Pieces fall, and that is all.
    Reduced,
    /// Nothing sways, glides or looks around.
    Frugal,
    Full,
}

pub struct Time {
    now: f64,
    stirred_at: f64,
    motion: Motion,
    moving: Cell<bool>,
}

impl Time {
    pub fn new(now: f64, stirred_at: f64, motion: Motion) -> Self {
        Self { now, stirred_at, motion, moving: Cell::new(false) }
    }

    pub fn is_calm(&self) -> bool {
        self.motion == Motion::Reduced
    }

    pub fn is_lavish(&self) -> bool {
        self.motion == Motion::Full
    }

    pub fn is_moving(&self) -> bool {
        self.moving.get()
    }

    /// From 0 to 1 over the `duration` that starts `at`, and nothing afterwards.
    pub fn during(&self, at: f64, duration: f64) -> Option<f32> {
        let progress = ((self.now - at) / duration).max(0.0);
        (progress < 1.0).then(|| {
            self.moving.set(true);
            progress as f32
        })
    }

    /// As `during`, for an ornament that reduced motion does without.
    pub fn effect(&self, at: f64, duration: f64) -> Option<f32> {
        if self.is_calm() { None } else { self.during(at, duration) }
    }

    /// From 0 to 1, slowing as it arrives.
    pub fn arrival(&self, at: f64, duration: f64) -> f32 {
        self.effect(at, duration).map_or(1.0, ease_out)
    }

    /// The opacity of what shows for `duration` and fades over its last quarter.
    pub fn lingering(&self, at: f64, duration: f64) -> Option<f32> {
        self.during(at, duration).map(|progress| (4.0 - 4.0 * progress).min(1.0))
    }

    /// 1 while the picture is alive, and 0 once it is at rest.
    fn energy(&self) -> f32 {
        let spent = self.effect(self.stirred_at + LIFE_MS - WIND_DOWN_MS, WIND_DOWN_MS);
        1.0 - spent.unwrap_or(1.0)
    }

    /// Swings between -1 and 1, and comes to rest at 0.
    pub fn sway(&self, period: f64) -> f32 {
        if self.is_lavish() { (self.now / period * TAU).sin() as f32 * self.energy() } else { 0.0 }
    }

    /// Milliseconds into a skin's frames, which rest on the first.
    pub fn skin_time(&self) -> f32 {
        /// Keeps an `f32` exact enough after days of play.
        const HOUR_MS: f64 = 3_600_000.0;
        if self.energy() > 0.0 { (self.now % HOUR_MS) as f32 } else { 0.0 }
    }

    /// From 0 to 1 over and over, for as long as it is asked.
    pub fn cycle(&self, period: f64) -> Option<f32> {
        self.effect(self.now - self.now % period, period)
    }
}

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// When the last input came. The end of a long chain starts a turn, but is no input.
#[derive(Default)]
pub struct Life {
    active_at: f64,
    stirred_at: f64,
    dropping: bool,
}

impl Life {
    pub fn stirred_at(&mut self, play: &Match) -> f64 {
        let (active_at, dropping) = (play.active_at(), matches!(play.state(), State::Dropping(_)));
        let shown = self.dropping && !dropping && active_at >= self.active_at;
        if active_at != self.active_at && !shown {
            self.stirred_at = active_at;
        }
        (self.active_at, self.dropping) = (active_at, dropping);
        self.stirred_at
    }
}

/// A value that follows another, a moment behind.
#[derive(Default)]
pub struct Glide(Option<Leg>);

#[derive(Clone, Copy)]
struct Leg {
    from: f32,
    to: f32,
    since: f64,
}

impl Glide {
    pub fn toward(&mut self, to: f32, duration: f64, time: &Time) -> f32 {
        let value = |leg: Leg| leg.from + (leg.to - leg.from) * time.arrival(leg.since, duration);
        // A clock that went back belongs to another match.
        let leg = match self.0.filter(|leg| time.is_lavish() && leg.since < time.now + duration) {
            Some(leg) if leg.to == to => leg,
            // It starts a frame ago, so that a key shows its effect at once.
            Some(leg) => Leg { from: value(leg), to, since: time.now - FRAME_MS },
            None => Leg { from: to, to, since: f64::NEG_INFINITY },
        };
        self.0 = Some(leg);
        value(leg)
    }
}

/// Lets through no more than three flashes a second.
#[derive(Default)]
pub struct Flashes {
    last: Option<f64>,
}

impl Flashes {
    pub fn allows(&mut self, at: f64) -> bool {
        if self.last.is_none_or(|last| (at - last).abs() >= FLASH_GAP_MS) {
            self.last = Some(at);
        }
        self.last == Some(at)
    }
}
