//! The smooth shades that fill the whole picture behind everything else.

use super::pixel::{self, OPAQUE};
use crate::look::Color;
use crate::render::geometry::PixelRect;
use wide::f32x4;

/// A night sky over a floor, with a haze where they meet.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct SkyGradient {
    pub ground: Color,
    pub haze: Color,
    /// The row where the floor starts.
    pub horizon: i32,
}

/// An ordered dither: dark gradients have too few levels to pass without bands.
const DITHER: [[f32; 4]; 4] =
    [[0., 8., 2., 10.], [12., 4., 14., 6.], [3., 11., 1., 9.], [15., 7., 13., 5.]];

impl SkyGradient {
    /// Paints the part of row `y` that starts at `x`, for a gradient that fills `place`.
    pub(super) fn paint(&self, place: PixelRect, x: i32, y: i32, row: &mut [u32]) {
        let height = (y - self.horizon) as f32 / place.height() as f32;
        let (shade, haze) = if height < 0.0 {
            (1.0 + height * 0.3, 0.24 * (height * 4.5).exp() + 0.2 * (height * 28.0).exp())
        } else {
            (0.8 - height, 0.2 * (height * -13.0).exp())
        };
        let ground = pixel::channels(self.ground);
        let light = pixel::channels(self.haze);
        let dither =
            f32x4::from([0, 1, 2, 3].map(|i| DITHER[y as usize % 4][(x + i) as usize % 4]));
        let dither = dither / 16.0 - 0.47;
        let scale = 2.0 / place.width() as f32;
        pixel::blend_with(row, OPAQUE, |index| {
            let aside = pixel::lanes((x + index as i32) as f32) * scale - 1.0;
            let shade = (f32x4::ONE - aside * aside * 0.2) * shade;
            let haze = (f32x4::ONE - aside * aside * 0.45) * haze;
            let [red, green, blue] =
                [0, 1, 2].map(|c| shade * ground[c] + haze * light[c] + dither);
            pixel::pack([f32x4::splat(255.0), red, green, blue])
        });
    }
}
