//! Finding lines and groups. No mod can replace this.
//!
//! `finder` starts from one cell, and hands it to `runs` or to `groups`, as the mod's `connect`
//! says. Both walk outward from there through a `walk::BoardWalker`, and never scan the board.

mod finder;
mod groups;
mod line;
mod masks;
mod runs;
#[cfg(test)]
mod tests;
mod walk;

pub use line::Line;
pub(super) use masks::LineMasks;
