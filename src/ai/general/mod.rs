//! The search's view of any mod, through the referee alone.

mod judge;
mod mess;
mod study;
mod windows;
mod world;

pub use mess::headroom;
pub use study::{Lessons, Study};
pub use world::General;
