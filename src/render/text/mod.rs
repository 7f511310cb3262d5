//! Text in any script, shaped, broken into lines and fitted to a box.
//!
//! `fit` tries sizes until `wrap` finds lines that fit. `shape` cuts a line into runs of one
//! direction and one font, taking from `system_fonts` what the compiled-in fonts lack. `line`
//! turns each run into glyphs with harfrust, and the glyphs into pixels.

mod fit;
mod font;
mod line;
mod shape;
mod system_fonts;
mod wrap;

#[cfg(test)]
pub use fit::TextBlock;
pub use fit::{LINE_HEIGHT, Typesetter};
pub use font::{Font, preload_font};
pub use line::ShapedLine;
