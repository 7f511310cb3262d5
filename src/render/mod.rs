//! A match to pixels.

pub mod paint;
mod text;
