//! The audio device. `playback.rs` keeps it open and fed with the samples that `synth.rs` makes.

mod playback;
mod synth;

pub use playback::play_all;
