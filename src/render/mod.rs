//! A match to pixels.
//!
//! A frame is `canvas.begin(size)`, then [`Renderer::draw`], then any screen that sits above the
//! match, then `canvas.finish()`. Each frame is described whole, and the canvas repaints only what
//! differs from the one before.

mod export;
mod keys;
pub mod paint;
mod palette;
mod scene;
pub mod screens;
mod stage;
#[cfg(test)]
mod tests;
mod text;
mod words;

pub use export::{gif, icon, png};
pub use keys::{Key, KeyHint, key_hints};
pub use palette::Palette;
pub use scene::{Extras, Options, Scene};
pub use stage::{Drawn, Renderer, Target, backdrop, thumbnail};
pub use words::window_title;
