//! Sound effects. Without the `sound` feature, or without a device, they are silence.

#[cfg(feature = "sound")]
mod speaker;
#[cfg(feature = "sound")]
mod synth;

#[cfg(feature = "sound")]
pub use speaker::Speaker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Move,
    Landing,
    Refusal,
    Clear,
    Win,
    /// A draw, or a round lost to the computer.
    NoWin,
}

#[cfg(not(feature = "sound"))]
#[derive(Default)]
pub struct Speaker {}

#[cfg(not(feature = "sound"))]
impl Speaker {
    pub fn play(&mut self, _: Effect, _volume: u8) {}
}
