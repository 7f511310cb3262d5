//! Light that changes shape from frame to frame, and so is worked out pixel by pixel.
//!
//! Each pixel's colour follows from its distance to one segment.

use super::pixel::{self, clamp_01};
use super::sprite::Sprite;
use crate::look::Color;
use crate::render::geometry::{PixelRect, Point, Rect, snap};
use std::hash::{Hash, Hasher};
use wide::f32x4;

/// A glowing tube at a distance `radius` from a segment: a line, a dot or a ring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    pub from: Point,
    pub to: Point,
    pub radius: f32,
    /// The tube's width. With none, only the glow is left.
    pub width: f32,
    /// How far the glow reaches past the tube.
    pub reach: f32,
    pub color: Color,
    /// How near to white the core is.
    pub heat: f32,
    /// The brightness at `from`, where that at `to` is 1.
    pub tail: f32,
    /// How many times wider than tall its round parts are.
    pub flatness: f32,
}

impl Beam {
    pub fn line(from: Point, to: Point, width: f32, color: Color) -> Self {
        let reach = width * 2.5;
        Self { from, to, radius: 0.0, width, reach, color, heat: 0.8, tail: 1.0, flatness: 1.0 }
    }

    pub fn ring(centre: Point, radius: f32, width: f32, color: Color) -> Self {
        Self { radius, ..Self::line(centre, centre, width, color) }
    }

    /// A soft patch of light.
    pub fn glow(centre: Point, reach: f32, color: Color) -> Self {
        Self { reach, ..Self::line(centre, centre, 0.0, color) }
    }

    /// The same with no glow and no core.
    pub fn unlit(self) -> Self {
        Self { reach: 0.0, heat: 0.0, ..self }
    }

    /// How far the light reaches from the segment, across and down.
    fn extent(&self) -> [f32; 2] {
        let extent = self.radius + self.width / 2.0 + self.reach + 1.5;
        let flattened = if self.width > 0.0 { self.radius } else { extent };
        [extent, extent - flattened + flattened / self.flatness + 1.0]
    }

    pub(super) fn bounds(&self) -> PixelRect {
        let [x, y] = self.from;
        let [to_x, to_y] = self.to;
        let [across, down] = self.extent();
        let spine = Rect::new(x.min(to_x), y.min(to_y), (to_x - x).abs(), (to_y - y).abs());
        spine.inset(-across, -down).into()
    }

    /// The beam as a sprite, whose origin is that of the beam's points.
    pub(super) fn sprite(&self) -> Sprite {
        let area = self.bounds();
        let mut pixels = vec![0; area.width() * area.height()];
        for (y, row) in (area.top..).zip(pixels.chunks_mut(area.width())) {
            self.paint(area.left, y, row, pixel::OPAQUE);
        }
        Sprite { area, pixels }
    }

    /// Paints the part of row `y` that starts at `x`.
    pub(super) fn paint(&self, x: i32, y: i32, row: &mut [u32], opacity: u16) {
        let run = self.to[0] - self.from[0];
        let rise = (self.to[1] - self.from[1]) * self.flatness;
        let below = (y as f32 + 0.5 - self.from[1]) * self.flatness;

        // Only the stretch of a slanted beam that passes near this row is worth the work.
        let [extent, _] = self.extent();
        let [one, other] = [(-extent, 0.0), (extent, 1.0)].map(|(offset, level)| {
            let along = if rise.abs() < 1.0 { level } else { (below + offset) / rise };
            self.from[0] + run * along.clamp(0.0, 1.0)
        });
        let index = |place: f32| (snap(place) - x).clamp(0, row.len() as i32) as usize;
        let start = index(one.min(other) - extent);
        let end = index(one.max(other) + extent).max(start);

        let inverse_length = 1.0 / (run * run + rise * rise).max(1e-6);
        let inverse_reach = 1.0 / self.reach.max(1e-3);
        let half = self.width / 2.0;
        let color = pixel::channels(self.color);
        let inverse_core = 1.0 / (half * 0.8).max(0.5);
        let thin = self.width.min(1.0);
        let lit = self.reach.min(1.0) * 0.55;
        pixel::blend_with(&mut row[start..end], opacity, |index| {
            let beside = pixel::lanes((x + (start + index) as i32) as f32 + 0.5) - self.from[0];
            let along = clamp_01((beside * run + below * rise) * inverse_length);
            let dx = beside - along * run;
            let dy = f32x4::splat(below) - along * rise;
            let length = (dx * dx + dy * dy).sqrt();
            let mut distance = (length - self.radius).abs();
            if self.flatness != 1.0 && self.width > 0.0 {
                // A flattened ring keeps its tube as wide all round.
                let steep = dy * self.flatness;
                distance *= (length + 1e-3) / ((dx * dx + steep * steep).sqrt() + 1e-3);
            }
            let fade = along * along * (1.0 - self.tail) + self.tail;
            let cover = clamp_01(f32x4::splat(half.max(0.5) + 0.5) - distance) * thin;
            let off_core = distance * inverse_core;
            let heat = clamp_01(f32x4::ONE - off_core * off_core) * self.heat;
            let near = clamp_01(f32x4::ONE - (distance - half) * inverse_reach);
            let glow = if self.width > 0.0 {
                near * near * near * lit
            } else {
                near * near * (f32x4::splat(3.0) - near * 2.0) * near
            };
            pixel::neon(color, cover * fade, heat, glow * fade)
        });
    }
}

impl Hash for Beam {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { from, to, radius, width, reach, color, heat, tail, flatness } = *self;
        let numbers = [from[0], from[1], to[0], to[1], radius, width, reach, heat, tail, flatness];
        (numbers.map(f32::to_bits), color).hash(state);
    }
}
