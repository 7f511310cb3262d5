//! Neon drawing that knows nothing of the game: tubes, panels, skins and text on a `Canvas`.

mod beam;
pub(super) mod cache;
mod canvas;
mod compositor;
mod geometry;
mod label;
mod panel;
mod pixel;
pub(super) mod plane;
#[cfg(test)]
mod proof;
mod round;
mod skin;
mod sprite;
mod tile;
mod wash;

pub use beam::Beam;
pub use canvas::Canvas;
pub use compositor::Stamp;
pub use geometry::{Area, Point, Rect};
pub use label::{Align, Style};
pub use panel::Panel;
pub use pixel::{BLACK, WHITE, mix};
pub use skin::Pose;
pub use tile::Joins;
pub use wash::Wash;
