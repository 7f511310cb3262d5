//! Rounded boxes: frames, cards, buttons and key caps.

use super::canvas::Canvas;
use super::compositor::Paint;
use super::geometry::{Area, Rect};
use super::pixel::{self, BLACK, unit};
use super::plane::Plane;
use super::sprite::{Glass, Sprite};
use crate::look::Color;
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

    fn sprite(&self, width: usize, height: usize) -> Sprite {
        let lit = self.reach.min(1.0);
        let Self { color, tube, reach, .. } = *self;
        let glass = Glass { color, tube, heat: 0.7 * lit, reach, glow: 1.5 * lit };
        let mut edge: Plane = glass.plane(Area::sized(0, 0, width, height));
        let mut pane = Sprite { area: edge.area, pixels: vec![0; edge.values.len()] };

        let half = [width as f32 / 2.0, height as f32 / 2.0];
        let radius = self.radius.min(half[0]).min(half[1]);
        let (area, fill) = (edge.area, pixel::channels(self.fill));
        let fours = edge.values.as_chunks_mut().0.iter_mut().zip(pane.pixels.as_chunks_mut().0);
        for (index, (edge, pane)) in fours.enumerate() {
            let x = pixel::lanes((area.left + (index * 4 % area.width()) as i32) as f32);
            let y = f32x4::splat((area.top + (index * 4 / area.width()) as i32) as f32);
            let [x, y] =
                [(x, half[0]), (y, half[1])].map(|(at, half)| (at + 0.5 - half).abs() - half);
            let depth = corner_depth(-x, -y, radius);
            let inside = unit(depth + 0.5);
            *edge = (inside - unit(depth + 0.5 - tube)).to_array();
            *pane = pixel::neon(fill, inside * self.fill_opacity, f32x4::ZERO, f32x4::ZERO);
        }
        Sprite::merged(&[&pane, &glass.light(&edge, None)])
    }
}

/// How deep points lie in a rounded corner, from their depths behind its two sides.
pub(super) fn corner_depth(x: f32x4, y: f32x4, radius: f32) -> f32x4 {
    let radius = f32x4::splat(radius);
    let (dx, dy) = ((radius - x).fast_max(f32x4::ZERO), (radius - y).fast_max(f32x4::ZERO));
    x.fast_min(y).fast_max(radius) - (dx * dx + dy * dy).sqrt()
}

impl Canvas {
    pub fn panel(&mut self, rect: Rect, panel: Panel, opacity: f32) {
        let area = Area::from(rect);
        if area.is_empty() {
            return;
        }
        let panel = if self.unlit { Panel { reach: 0.0, ..panel } } else { panel };
        // Past its corners and their glow a side is all alike, and the sprite is stretched there.
        let corners = 2 * (panel.radius.max(panel.tube) + panel.reach) as usize + 12;
        let (width, height) = (area.width().min(corners), area.height().min(corners));
        let Panel { radius, tube, color, reach, fill, fill_opacity } = panel;
        let numbers = [radius, tube, reach, fill_opacity].map(f32::to_bits);
        let recipe = ("panel", width, height, numbers, color, fill);
        let stamp = self.sprite(recipe, |_| panel.sprite(width, height));
        let mut place = stamp.sprite.area.moved(area.left, area.top);
        place.right += (area.width() - width) as i32;
        place.bottom += (area.height() - height) as i32;
        self.push(Paint::Sprite(stamp), place, opacity);
    }
}
