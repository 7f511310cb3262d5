//! Neon drawing that knows nothing of the game: tubes, panels, skins and text on a [`Canvas`].
//!
//! The canvas collects a list of commands for each frame, and `compositor` turns that list into
//! pixels. Most commands place a sprite, which is painted once and then kept in a cache. `neon`
//! gives a shape its hot core and its glow.

mod background;
mod beam;
mod block;
mod canvas;
mod compositor;
mod draw_list;
mod key_cap;
mod label;
mod neon;
mod panel;
mod pixel;
mod round;
mod skin_layer;
mod skin_sprites;
mod sky;
mod sprite;
#[cfg(test)]
mod text_log;
mod text_style;

pub use crate::render::geometry::{Point, Rect};
pub use beam::Beam;
pub use block::BlockJoins;
pub use canvas::Canvas;
pub use key_cap::{draw_key_cap, key_cap_width};
pub use panel::Panel;
pub use pixel::{BLACK, WHITE, mix, rgb_bytes};
pub use skin_layer::SkinPose;
pub use sky::SkyGradient;
pub use sprite::CachedSprite;
pub use text_style::{Align, TextStyle};
