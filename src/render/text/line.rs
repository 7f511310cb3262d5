//! One line of text as glyphs, in the order in which they are seen.

use super::font::{self, Font, PLAIN_RASTERIZER};
use crate::render::coverage::CoverageMap;
use crate::render::geometry::{PixelRect, Point};
use harfrust::{Buffer, Direction, GlyphId, ShapeOptions, ShaperFont};
use tiny_skia::{Path, Transform};

/// Lengths are in ems.
pub struct ShapedLine {
    /// Stands for the text, the font and the direction that the line was shaped from.
    pub key: u64,
    pub width: f32,
    pub(super) glyphs: Vec<PlacedGlyph>,
}

pub(super) struct PlacedGlyph {
    pub at: Point,
    pub outline: GlyphOutline,
}

pub(super) enum GlyphOutline {
    /// The index of a glyph that `PLAIN_RASTERIZER` can draw.
    Plain(u16),
    Traced(Path),
}

impl ShapedLine {
    pub(super) fn new(key: u64) -> Self {
        Self { key, width: 0.0, glyphs: Vec::new() }
    }

    /// Roughly the memory that the line takes.
    pub(super) fn bytes(&self) -> usize {
        let path_bytes = |glyph: &PlacedGlyph| match &glyph.outline {
            GlyphOutline::Plain(_) => 0,
            GlyphOutline::Traced(path) => size_of_val(path.points()) + path.len(),
        };
        self.glyphs.iter().map(|glyph| size_of::<PlacedGlyph>() + path_bytes(glyph)).sum()
    }

    /// Shapes a run of text in one font and one direction, and adds it at the right.
    pub(super) fn append(&mut self, face: &harfrust::Font, text: &str, direction: Direction) {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        // The direction is set first, so that only the script is guessed.
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(face), &mut buffer, ShapeOptions::new()).is_err() {
            return;
        }
        let is_plain_font = std::ptr::eq(face, Font::Plain.face());
        let em = 1.0 / f32::from(face.units_per_em());
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let index = info.glyph_id as u16;
            // fontdue has not loaded the glyphs that only a substitution reaches, such as ligatures.
            let outline =
                if is_plain_font && PLAIN_RASTERIZER.metrics_indexed(index, 64.0).width > 0 {
                    Some(GlyphOutline::Plain(index))
                } else {
                    font::trace(face, GlyphId::from(index)).map(GlyphOutline::Traced)
                };
            if let Some(outline) = outline {
                let at =
                    [self.width + position.x_offset as f32 * em, -position.y_offset as f32 * em];
                self.glyphs.push(PlacedGlyph { at, outline });
            }
            self.width += position.x_advance as f32 * em;
        }
    }

    /// Adds the letters to `coverage`, from the origin along the baseline.
    pub fn rasterize(&self, size: f32, coverage: &mut CoverageMap) {
        for glyph in &self.glyphs {
            let [x, y] = glyph.at.map(|ems| ems * size);
            match &glyph.outline {
                GlyphOutline::Plain(index) => {
                    let (metrics, bitmap) = PLAIN_RASTERIZER.rasterize_indexed(*index, size);
                    let left = x.floor() as i32 + metrics.xmin;
                    let top = y.round() as i32 - metrics.ymin - metrics.height as i32;
                    let area = PixelRect::sized(left, top, metrics.width, metrics.height);
                    // Each letter is shared between two columns, to keep the spacing even.
                    let right_share = x - x.floor();
                    coverage.add(area, &bitmap, 1.0 - right_share);
                    coverage.add(area.moved(1, 0), &bitmap, right_share);
                }
                GlyphOutline::Traced(path) => {
                    let transform = Transform::from_row(size, 0.0, 0.0, size, x, y);
                    if let Some(path) = path.clone().transform(transform) {
                        coverage.fill(&path);
                    }
                }
            }
        }
    }
}
