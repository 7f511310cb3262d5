//! Small round things that are drawn many times.

use super::canvas::Canvas;
use super::compositor::Stamp;
use super::geometry::Area;
use super::pixel::{self, unit};
use super::sprite::Sprite;
use crate::look::Color;
use wide::f32x4;

impl Canvas {
    /// A plain disc, to be stamped on its centre.
    pub fn dot(&mut self, width: f32, color: Color) -> Stamp {
        self.sprite(("dot", width.to_bits(), color), |_| round(width, color, |_| f32x4::ONE))
    }

    /// A thin ring around a shallow dish, to be stamped on its centre.
    pub fn socket(&mut self, width: f32, color: Color) -> Stamp {
        let thread = (width / 42.0).max(1.0);
        self.sprite(("socket", width.to_bits(), color), |_| {
            round(width, color, |depth| {
                let slope = unit(f32x4::ONE - depth / (width * 0.3));
                let pip = unit(depth - (width / 2.0 - thread * 1.3) + 0.5);
                unit(f32x4::splat(thread + 0.5) - depth) * 0.7 + slope * slope * 0.16 + pip * 0.8
            })
        })
    }
}

/// A disc whose opacity at each depth inside its edge is `cover`'s to say.
fn round(width: f32, color: Color, cover: impl Fn(f32x4) -> f32x4) -> Sprite {
    let half = ((width / 2.0).ceil().max(1.0) as usize).next_multiple_of(2) as i32;
    let mut pixels = Vec::new();
    for y in -half..half {
        for x in (-half..half).step_by(4) {
            let (x, y) = (pixel::lanes(x as f32 + 0.5), y as f32 + 0.5);
            let depth = f32x4::splat(width / 2.0) - (x * x + y * y).sqrt();
            let cover = unit(cover(depth)) * unit(depth + 0.5);
            pixels.extend(pixel::neon(pixel::channels(color), cover, f32x4::ZERO, f32x4::ZERO));
        }
    }
    Sprite { area: Area { left: -half, top: -half, right: half, bottom: half }, pixels }
}
