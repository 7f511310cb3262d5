//! Small finished pictures, and the glass that most of them are made of.

use super::geometry::Area;
use super::pixel::{self, OPAQUE, unit};
use super::plane::Plane;
use crate::look::Color;
use wide::f32x4;

pub struct Sprite {
    /// Where it lies about the point that it is stamped on.
    pub area: Area,
    pub pixels: Vec<u32>,
}

impl Sprite {
    /// Layers merged into one picture, the first at the back.
    pub fn merged(layers: &[&Sprite]) -> Self {
        let area = layers.iter().map(|layer| layer.area).reduce(Area::joined);
        let area = area.unwrap_or(Area::sized(0, 0, 1, 1));
        let mut pixels = vec![0; area.width() * area.height()];
        for layer in layers {
            let (left, width) = ((layer.area.left - area.left) as usize, layer.area.width());
            let rows = pixels.chunks_mut(area.width()).skip((layer.area.top - area.top) as usize);
            for (behind, front) in rows.zip(layer.pixels.chunks(width)) {
                pixel::blend(&mut behind[left..][..width], front, OPAQUE);
            }
        }
        Self { area, pixels }
    }

    /// Paints the part of row `y` that starts at `x`, for the sprite placed on `place`. A place
    /// larger than the sprite repeats its middle row and column, so one small frame fits any box.
    pub fn paint(&self, place: Area, x: i32, y: i32, row: &mut [u32], opacity: u16) {
        let (width, height) = (self.area.width(), self.area.height());
        let (x, y) = ((x - place.left) as usize, (y - place.top) as usize);
        let y = y.min(height / 2).max(y.saturating_sub(place.height() - height));
        let source = &self.pixels[y * width..][..width];
        let (middle, extra) = (width / 2, place.width() - width);
        if extra == 0 {
            return pixel::blend(row, &source[x..][..row.len()], opacity);
        }
        let (before, rest) = row.split_at_mut(middle.saturating_sub(x).min(row.len()));
        let repeats = (middle + extra).saturating_sub(x + before.len()).min(rest.len());
        let (between, after) = rest.split_at_mut(repeats);
        pixel::blend(before, &source[x.min(middle)..][..before.len()], opacity);
        if source[middle] != 0 {
            pixel::blend_with(between, opacity, |_| [source[middle]; 4]);
        }
        pixel::blend(after, &source[x.saturating_sub(extra).max(middle)..][..after.len()], opacity);
    }
}

/// How a shape is lit. Lengths are in pixels.
#[derive(Clone, Copy)]
pub struct Glass {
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

impl Glass {
    /// An empty plane with room for a shape on `area` and for its glow.
    pub fn plane(&self, area: Area) -> Plane {
        Plane::new(area.grown(self.reach.ceil() as i32 + 1))
    }

    /// The lit shape, over a tint of its colour where `inside` says so.
    pub fn light(&self, shape: &Plane, inside: Option<(&Plane, f32)>) -> Sprite {
        let layer = |sigma: f32, wanted: bool| match wanted {
            true => shape.blurred(sigma),
            false => vec![0.0; shape.values.len()],
        };
        let core = layer(self.tube * 0.3, self.heat > 0.0);
        let near = layer(self.reach * 0.13, self.glow > 0.0);
        let far = layer(self.reach * 0.38, self.glow > 0.0);
        let (inside, tint) = inside.unwrap_or((shape, 0.0));

        let color = pixel::channels(self.color);
        // Dark glass, such as a pupil, is not lit.
        let heat =
            self.heat * (color.into_iter().fold(0.0, f32::max) / 100.0 - 1.0).clamp(0.0, 1.0);
        let mut pixels = vec![0; shape.values.len()];
        for (index, four) in pixels.as_chunks_mut().0.iter_mut().enumerate() {
            let at = |values: &[f32]| f32x4::from_array(values.as_chunks().0[index]);
            let hot = unit((at(&core) - 0.6) * 3.4);
            // The small cut takes the glow to nothing before the sprite's edge.
            let glow = unit((at(&near) * 0.42 + at(&far) * 0.62) * self.glow - 0.003);
            let glow = glow + at(&inside.values) * tint;
            *four = pixel::neon(color, at(&shape.values), hot * hot * heat, unit(glow));
        }
        Sprite { area: shape.area, pixels }
    }
}
