//! Rounded boxes: frames, cards, buttons and key caps.
//!
//! Past its corners and their glow, a side looks the same all along. So only a box just large
//! enough for the corners is painted, and its middle is stretched to any size.

use super::neon::NeonLight;
use super::pixel::{self, BLACK, clamp_01};
use super::sprite::{CachedSprite, Sprite, SpriteCache};
use crate::look::Color;
use crate::render::geometry::PixelRect;
use wide::f32x4;

/// Lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub radius: f32,
    /// The width of the tube that runs just inside the edge.
    pub tube: f32,
    pub color: Color,
    /// How far the tube's glow reaches. With none, the tube is a plain line.
    pub reach: f32,
    pub fill: Color,
    pub fill_opacity: f32,
}

impl Panel {
    pub fn outline(radius: f32, tube: f32, color: Color) -> Self {
        Self { radius, tube, color, reach: 0.0, fill: BLACK, fill_opacity: 0.0 }
    }

    pub fn neon(radius: f32, tube: f32, color: Color) -> Self {
        Self { reach: tube * 7.0, ..Self::outline(radius, tube, color) }
    }

    pub fn filled(self, fill: Color, fill_opacity: f32) -> Self {
        Self { fill, fill_opacity, ..self }
    }

    /// The sprite of a panel that covers `area`, and the place that it is stretched over.
    pub(super) fn sprite_and_place(
        &self,
        sprites: &mut SpriteCache,
        area: PixelRect,
    ) -> (CachedSprite, PixelRect) {
        let Self { radius, tube, color, reach, fill, fill_opacity } = *self;
        let corners = 2 * (radius.max(tube) + reach) as usize + 12;
        let width = area.width().min(corners);
        let height = area.height().min(corners);
        let lengths = [radius, tube, reach, fill_opacity].map(f32::to_bits);
        let recipe = ("panel", width, height, lengths, color, fill);
        let sprite = sprites.get_or_paint(recipe, || self.paint(width, height));
        let mut place = sprite.area().moved(area.left, area.top);
        place.right += (area.width() - width) as i32;
        place.bottom += (area.height() - height) as i32;
        (sprite, place)
    }

    fn paint(&self, width: usize, height: usize) -> Sprite {
        let lit = self.reach.min(1.0);
        let Self { color, tube, reach, .. } = *self;
        let light = NeonLight { color, tube, heat: 0.7 * lit, reach, glow: 1.5 * lit };
        let mut edge = light.empty_coverage(PixelRect::sized(0, 0, width, height));
        let mut pane = Sprite { area: edge.area, pixels: vec![0; edge.values.len()] };

        let half = [width as f32 / 2.0, height as f32 / 2.0];
        let radius = self.radius.min(half[0]).min(half[1]);
        let area = edge.area;
        let fill = pixel::channels(self.fill);
        let fours = edge.values.as_chunks_mut().0.iter_mut().zip(pane.pixels.as_chunks_mut().0);
        for (index, (edge, pane)) in fours.enumerate() {
            let x = pixel::lanes((area.left + (index * 4 % area.width()) as i32) as f32);
            let y = f32x4::splat((area.top + (index * 4 / area.width()) as i32) as f32);
            let [x, y] =
                [(x, half[0]), (y, half[1])].map(|(at, half)| (at + 0.5 - half).abs() - half);
            let depth = corner_depth(-x, -y, radius);
            let inside = clamp_01(depth + 0.5);
            *edge = (inside - clamp_01(depth + 0.5 - tube)).to_array();
            *pane = pixel::neon(fill, inside * self.fill_opacity, f32x4::ZERO, f32x4::ZERO);
        }
        Sprite::merged(&pane, &light.paint(&edge, None))
    }
}

/// How deep points lie in a rounded corner, from their depths behind its two sides.
pub(super) fn corner_depth(x: f32x4, y: f32x4, radius: f32) -> f32x4 {
    let radius = f32x4::splat(radius);
    let dx = (radius - x).fast_max(f32x4::ZERO);
    let dy = (radius - y).fast_max(f32x4::ZERO);
    x.fast_min(y).fast_max(radius) - (dx * dx + dy * dy).sqrt()
}
