//! One amount for each pixel of an area, such as how much of it a shape covers.

use crate::render::geometry::{PixelRect, Rect};
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, Stroke, Transform};

pub struct CoverageMap {
    /// Its width is a multiple of four, because pixels are lit four at a time.
    pub area: PixelRect,
    pub values: Vec<f32>,
}

impl CoverageMap {
    pub fn new(area: PixelRect) -> Self {
        let width = area.width().max(1).next_multiple_of(4);
        let height = area.height().max(1);
        let area = PixelRect::sized(area.left, area.top, width, height);
        Self { area, values: vec![0.0; width * height] }
    }

    /// Adds a share of the coverage of a shape whose rows are `area`'s.
    pub fn add(&mut self, area: PixelRect, coverage: &[u8], share: f32) {
        let shared = area.within(self.area);
        if shared.is_empty() {
            return;
        }
        let start = |of: PixelRect, y: i32| {
            (y - of.top) as usize * of.width() + (shared.left - of.left) as usize
        };
        for y in shared.top..shared.bottom {
            let row = &mut self.values[start(self.area, y)..][..shared.width()];
            for (value, covered) in row.iter_mut().zip(&coverage[start(area, y)..]) {
                *value = (*value + *covered as f32 * (share / 255.0)).min(1.0);
            }
        }
    }

    pub fn fill(&mut self, path: &Path) {
        let area = bounds(path).within(self.area);
        if let Some(mut mask) = Mask::new(area.width() as u32, area.height() as u32) {
            let shift = Transform::from_translate(-area.left as f32, -area.top as f32);
            mask.fill_path(path, FillRule::Winding, true, shift);
            self.add(area, mask.data(), 1.0);
        }
    }

    pub fn stroke(&mut self, path: &Path, width: f32) {
        let line_cap = LineCap::Round;
        let line_join = LineJoin::Round;
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        if let Some(outline) = path.stroke(&stroke, 2.0) {
            self.fill(&outline);
        }
    }

    /// The values under a Gaussian blur. A wide one is worked out on a coarser grid, so the cost
    /// does not grow with `sigma`.
    pub fn blurred(&self, sigma: f32) -> Vec<f32> {
        let width = self.area.width();
        let step = (sigma / 1.4) as usize;
        if step < 2 {
            return gaussian(&self.values, width, sigma);
        }
        let coarse_width = width.div_ceil(step);
        let mut coarse = Vec::new();
        let mut sums = vec![0.0; width];
        for band in self.values.chunks(width * step) {
            sums.fill(0.0);
            band.chunks(width)
                .for_each(|row| add_scaled(&mut sums, row, 1.0 / (step * step) as f32));
            coarse.extend(sums.chunks(step).map(|block| block.iter().sum::<f32>()));
        }
        let coarse = gaussian(&coarse, coarse_width, sigma / step as f32);

        // The two coarse samples on either side of a fine one, and how near it is to the second.
        let between = |fine: usize, count: usize| {
            let place = ((fine as f32 + 0.5) / step as f32 - 0.5).max(0.0);
            (place as usize, (place as usize + 1).min(count - 1), place - place as usize as f32)
        };
        let columns: Vec<_> = (0..width).map(|x| between(x, coarse_width)).collect();
        let mut wide = Vec::with_capacity(coarse.len() * step);
        for row in coarse.chunks(coarse_width) {
            wide.extend(columns.iter().map(|&(a, b, share)| row[a] + (row[b] - row[a]) * share));
        }
        let mut fine = Vec::with_capacity(self.values.len());
        for y in 0..self.area.height() {
            let (above, below, share) = between(y, wide.len() / width);
            let pairs = wide[above * width..][..width].iter().zip(&wide[below * width..]);
            fine.extend(pairs.map(|(a, b)| a + (b - a) * share));
        }
        fine
    }
}

/// The pixels that a path's points span.
pub fn bounds(path: &Path) -> PixelRect {
    let bounds = path.bounds();
    PixelRect::from(Rect::new(bounds.x(), bounds.y(), bounds.width(), bounds.height())).grown(1)
}

fn add_scaled(sums: &mut [f32], values: &[f32], weight: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * weight);
}

fn gaussian(values: &[f32], width: usize, sigma: f32) -> Vec<f32> {
    let sigma = sigma.max(0.1);
    let reach = (sigma * 2.5).ceil() as usize;
    let bell = |tap: usize| (-0.5 * (tap.abs_diff(reach) as f32 / sigma).powi(2)).exp();
    let total: f32 = (0..=2 * reach).map(bell).sum();
    let weights: Vec<f32> = (0..=2 * reach).map(|tap| bell(tap) / total).collect();

    let mut blurred = vec![0.0; values.len()];
    let mut padded = vec![0.0; width + 2 * reach];
    for (y, row) in blurred.chunks_mut(width).enumerate() {
        padded.fill(0.0);
        for (tap, weight) in weights.iter().enumerate() {
            let start = (y + tap).checked_sub(reach).map(|y| y * width);
            if let Some(source) = start.and_then(|start| values.get(start..start + width)) {
                add_scaled(&mut padded[reach..], source, *weight);
            }
        }
        for (tap, weight) in weights.iter().enumerate() {
            add_scaled(row, &padded[tap..], *weight);
        }
    }
    blurred
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blur_spreads_light_as_wide_as_asked_and_loses_none() {
        for sigma in [1.0, 2.5, 6.0, 15.0] {
            let mut map = CoverageMap::new(PixelRect::sized(-60, -60, 120, 120));
            map.add(PixelRect::sized(0, 0, 1, 1), &[255], 1.0);
            let blurred = map.blurred(sigma);
            assert!((blurred.iter().sum::<f32>() - 1.0).abs() < 0.01, "{sigma}");
            let moment = |(i, value): (usize, &f32)| ((i % 120) as f32 - 60.0).powi(2) * value;
            let spread = blurred.iter().enumerate().map(moment).sum::<f32>().sqrt();
            assert!((spread / sigma - 1.0).abs() < 0.15, "{sigma} spread to {spread}");
        }
    }
}
