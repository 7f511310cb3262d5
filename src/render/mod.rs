//! Turns a match into pixels.
//!
//! A frame is `canvas.begin(size)`, then [`MatchPainter::draw`], then any screen that sits above
//! the match, then `canvas.finish()`. Each frame is described whole, and the canvas repaints only
//! what differs from the one before.
//!
//! `export` and `screens` build on `match_painter`, which draws with `paint`, which gets its
//! letters from `text`.

mod cache;
mod coverage;
mod export;
mod geometry;
mod key_hints;
mod keys;
mod match_painter;
mod options;
pub mod paint;
mod palette;
mod scene;
pub mod screens;
#[cfg(test)]
mod tests;
mod text;
mod words;

// Only X11 takes a window's icon from memory.
#[cfg_attr(not(target_os = "linux"), allow(unused_imports))]
pub use export::icon;
pub use export::{gif, png};
pub use keys::KeyHint;
pub use match_painter::{MatchPainter, MatchTarget, PaintedMatch};
pub use options::DisplayOptions;
pub use palette::Palette;
pub use scene::{Scene, WindowInfo};
pub use text::preload_font;
pub use words::{deadlock, goal, team_name, time, window_title};
