//! Lights a shape like a neon tube.
//!
//! The shape is blurred three times. A slight blur finds the middle of its strokes, which turns
//! toward white, and two wider ones add up to the glow.

use super::pixel::{self, clamp_01};
use super::sprite::Sprite;
use crate::look::Color;
use crate::render::coverage::CoverageMap;
use crate::render::geometry::PixelRect;
use wide::f32x4;

/// How a shape is lit. Lengths are in pixels.
#[derive(Clone, Copy)]
pub struct NeonLight {
    pub color: Color,
    /// The width of the shape's strokes, whose middle is the hot core.
    pub tube: f32,
    /// How near to white the core is, from 0 to 1.
    pub heat: f32,
    /// How far the glow reaches.
    pub reach: f32,
    /// How bright the glow is; 1 suits a tube.
    pub glow: f32,
}

impl NeonLight {
    /// An empty map with room for a shape on `area` and for its glow.
    pub fn empty_coverage(&self, area: PixelRect) -> CoverageMap {
        CoverageMap::new(area.grown(self.reach.ceil() as i32 + 1))
    }

    /// The lit shape, over a tint of its colour where `inside` says so.
    pub fn paint(&self, shape: &CoverageMap, inside: Option<(&CoverageMap, f32)>) -> Sprite {
        let blur = |sigma: f32, is_needed: bool| {
            if is_needed { shape.blurred(sigma) } else { vec![0.0; shape.values.len()] }
        };
        let core = blur(self.tube * 0.3, self.heat > 0.0);
        let near = blur(self.reach * 0.13, self.glow > 0.0);
        let far = blur(self.reach * 0.38, self.glow > 0.0);
        let (inside, tint) = inside.unwrap_or((shape, 0.0));

        let color = pixel::channels(self.color);
        // A dark colour, such as a pupil's, gets no white core.
        let heat =
            self.heat * (color.into_iter().fold(0.0, f32::max) / 100.0 - 1.0).clamp(0.0, 1.0);
        let mut pixels = vec![0; shape.values.len()];
        for (index, four) in pixels.as_chunks_mut().0.iter_mut().enumerate() {
            let at = |values: &[f32]| f32x4::from(values.as_chunks().0[index]);
            let hot = clamp_01((at(&core) - 0.6) * 3.4);
            // The small cut takes the glow to nothing before the sprite's edge.
            let glow = clamp_01((at(&near) * 0.42 + at(&far) * 0.62) * self.glow - 0.003);
            let glow = glow + at(&inside.values) * tint;
            *four = pixel::neon(color, at(&shape.values), hot * hot * heat, clamp_01(glow));
        }
        Sprite { area: shape.area, pixels }
    }
}
