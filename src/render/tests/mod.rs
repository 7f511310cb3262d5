//! The picture, checked on its pixels and on the places of its text.

mod export;
mod guidance;
mod heavy_skins;
mod motion;
mod picture;
mod sizes;
mod window;
