//! Square cells that join up with their neighbours into one glowing shape.
//!
//! A block is painted from how deep each pixel lies inside the outline of the whole shape, which
//! depends only on the eight cells around it.

use super::neon::NeonLight;
use super::panel::corner_depth;
use super::pixel::{self, clamp_01};
use super::sprite::Sprite;
use crate::look::Color;
use crate::render::geometry::PixelRect;
use wide::f32x4;

/// Which of the eight cells around a block belong to its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BlockJoins(u16);

impl BlockJoins {
    /// `joined` is asked about the cell so many rows down and columns right.
    pub fn new(joined: impl Fn(i32, i32) -> bool) -> Self {
        let mut bits = 0;
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
        {
            // A corner matters only between two joined sides, which leaves 47 blocks to draw.
            let sides = down * right == 0 || Self(bits).has(down, 0) && Self(bits).has(0, right);
            if sides && joined(down, right) {
                bits |= Self::bit(down, right);
            }
        }
        Self(bits)
    }

    fn bit(down: i32, right: i32) -> u16 {
        1 << (down * 3 + right + 4)
    }

    fn has(self, down: i32, right: i32) -> bool {
        self.0 & Self::bit(down, right) != 0
    }

    /// How deep inside the shape's outline a point of the block is, negative outside it.
    fn depth(self, x: f32, y: f32, side: f32, gap: f32) -> f32 {
        let toward = |at: f32| if at < side / 2.0 { (-1, at) } else { (1, side - at) };
        let (right, x) = toward(x);
        let (down, y) = toward(y);
        match (self.has(0, right), self.has(down, 0)) {
            (true, true) if self.has(down, right) => side,
            (true, true) => x.hypot(y) - gap,
            (true, false) => y - gap,
            (false, true) => x - gap,
            (false, false) => {
                let [x, y] = [x - gap, y - gap].map(f32x4::splat);
                corner_depth(x, y, side * 0.2).to_array()[0]
            }
        }
    }
}

pub fn sprite(
    side: usize,
    joins: BlockJoins,
    color: Color,
    inside_opacity: f32,
    is_lit: bool,
) -> Sprite {
    let lit = f32::from(is_lit);
    let size = side as f32;
    let rgb = pixel::channels(color);
    let gap = (size * 0.045).round();
    let tube = (size * 0.085).max(1.0);
    let mut pixels = Vec::with_capacity(side * side + 4);
    for y in 0..side {
        for x in (0..side).step_by(4) {
            let xs = pixel::lanes(x as f32 + 0.5);
            let y = y as f32 + 0.5;
            let depth = f32x4::from(xs.to_array().map(|x| joins.depth(x, y, size, gap)));
            let off_core = (depth - tube / 2.0).abs();
            let cover = clamp_01(f32x4::splat(tube / 2.0 + 0.5) - off_core);
            let heat = clamp_01(f32x4::ONE - off_core * (2.2 / tube)) * (tube * 0.25).min(0.85);
            let near = clamp_01(f32x4::ONE - off_core / (size * 0.4));
            // A faint seam lets the cells be counted.
            let seam = clamp_01(xs.fast_min(f32x4::splat(y)) - 0.5) * 0.45 + 0.55;
            let glow = near * near * near * 0.5 + seam * inside_opacity;
            let four = pixel::neon(rgb, cover, heat * lit, clamp_01(glow * clamp_01(depth + 0.5)));
            // Dark glass behind the light hides the grid.
            let backing =
                clamp_01(depth + 0.5) * if inside_opacity > 0.0 { 255.0 * lit } else { 0.0 };
            let mut backed = pixel::pack([backing, f32x4::ZERO, f32x4::ZERO, f32x4::ZERO]);
            pixel::blend(&mut backed, &four, pixel::OPAQUE);
            pixels.extend(&backed[..(side - x).min(4)]);
        }
    }
    Sprite { area: PixelRect::sized(0, 0, side, side), pixels }
}

/// The light around a block. The halos of a shape's blocks add up to one even glow.
pub fn halo(side: usize, color: Color) -> Sprite {
    let light = NeonLight { color, tube: 0.0, heat: 0.0, reach: side as f32 * 0.7, glow: 0.0 };
    let square = PixelRect::sized(0, 0, side, side);
    let mut glow = light.empty_coverage(square);
    glow.add(square, &vec![255; side * side], 1.0);
    glow.values = glow.blurred(light.reach * 0.38);
    let no_shape = light.empty_coverage(square);
    light.paint(&no_shape, Some((&glow, 0.75)))
}
