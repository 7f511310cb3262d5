//! Small round things that are drawn many times. Each has its origin at its centre.

use super::pixel::{self, clamp_01};
use super::sprite::Sprite;
use crate::look::Color;
use crate::render::geometry::PixelRect;
use wide::f32x4;

pub fn dot(width: f32, color: Color) -> Sprite {
    disc(width, color, |_| f32x4::ONE)
}

pub fn ring(width: f32, color: Color) -> Sprite {
    let tube = (width / 12.0).max(1.0);
    disc(width, color, |depth| f32x4::splat(tube + 0.5) - depth)
}

/// A thin ring around a shallow dish, with a pip in the middle.
pub fn socket(width: f32, color: Color) -> Sprite {
    let line = (width / 42.0).max(1.0);
    disc(width, color, |depth| {
        let slope = clamp_01(f32x4::ONE - depth / (width * 0.3));
        let pip = clamp_01(depth - (width / 2.0 - line * 1.3) + 0.5);
        clamp_01(f32x4::splat(line + 0.5) - depth) * 0.7 + slope * slope * 0.16 + pip * 0.8
    })
}

/// Paints a disc. `cover` gives its opacity at each depth inside its edge.
fn disc(width: f32, color: Color, cover: impl Fn(f32x4) -> f32x4) -> Sprite {
    let half = ((width / 2.0).ceil().max(1.0) as usize).next_multiple_of(2) as i32;
    let mut pixels = Vec::new();
    for y in -half..half {
        for x in (-half..half).step_by(4) {
            let x = pixel::lanes(x as f32 + 0.5);
            let y = y as f32 + 0.5;
            let depth = f32x4::splat(width / 2.0) - (x * x + y * y).sqrt();
            let cover = clamp_01(cover(depth)) * clamp_01(depth + 0.5);
            pixels.extend(pixel::neon(pixel::channels(color), cover, f32x4::ZERO, f32x4::ZERO));
        }
    }
    Sprite { area: PixelRect { left: -half, top: -half, right: half, bottom: half }, pixels }
}
