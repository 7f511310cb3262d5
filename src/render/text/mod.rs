//! Text in any script, shaped, broken into lines and fitted to a box.

mod fallback;
mod fit;
mod shape;

use super::cache::Cache;
use super::coverage::CoverageMap;
use super::geometry::PixelRect;
use fallback::SystemFonts;
pub use fit::TextBlock;
use rustybuzz::Face;
use shape::GlyphOutline;
pub use shape::ShapedLine;
use std::rc::Rc;
use std::sync::LazyLock;
use tiny_skia::Transform;

/// From one line to the next, in ems.
pub const LINE_HEIGHT: f32 = 1.25;

/// The memory for shaped lines, and as much again for fitted blocks.
const CACHE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    /// Tilt Neon.
    Plain,
    /// Monoton.
    Striped,
}

const TILT_NEON: &[u8] = include_bytes!("../../../fonts/TiltNeon-Regular.ttf");
const MONOTON: &[u8] = include_bytes!("../../../fonts/Monoton-Regular.ttf");
const COMPILED_IN: &str = "a compiled-in font";

/// fontdue draws small letters best, but loads a font whole. So it gets the letters of ordinary
/// text, and the few other glyphs that are ever needed are traced one by one.
static LETTERS: LazyLock<fontdue::Font> = LazyLock::new(|| {
    let settings =
        fontdue::FontSettings { scale: 64.0, load_substitutions: false, collection_index: 0 };
    fontdue::Font::from_bytes(TILT_NEON, settings).expect(COMPILED_IN)
});

impl Font {
    /// How far above the baseline the middle of a line is, in ems.
    pub fn middle_height(self) -> f32 {
        match self {
            Self::Plain => 0.33,
            Self::Striped => 0.4,
        }
    }

    fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            [TILT_NEON, MONOTON].map(|bytes| Face::from_slice(bytes, 0).expect(COMPILED_IN))
        });
        &FACES[self as usize]
    }
}

pub struct Typesetter {
    lines: Cache<Rc<ShapedLine>>,
    blocks: Cache<Rc<TextBlock>>,
    fallback: SystemFonts,
}

impl Default for Typesetter {
    fn default() -> Self {
        let lines = Cache::new(CACHE_BYTES);
        let blocks = Cache::new(CACHE_BYTES);
        Self { lines, blocks, fallback: SystemFonts::default() }
    }
}

impl Typesetter {
    /// The width of `text` on one line, in ems.
    pub fn width(&mut self, text: &str, font: Font) -> f32 {
        self.shape(fit::head(text), font).width
    }
}

impl ShapedLine {
    /// Adds a line's letters to `plane`, from the origin along the baseline.
    pub fn rasterize(&self, size: f32, plane: &mut CoverageMap) {
        for glyph in &self.glyphs {
            let [x, y] = glyph.at.map(|em| em * size);
            match &glyph.outline {
                GlyphOutline::Letter(index) => {
                    let (metrics, coverage) = LETTERS.rasterize_indexed(*index, size);
                    let width = metrics.width;
                    let height = metrics.height;
                    // Each letter is split between two columns, to keep the spacing even.
                    let left = x.floor() as i32 + metrics.xmin;
                    let share = x - x.floor();
                    let top = y.round() as i32 - metrics.ymin - height as i32;
                    for (shift, share) in [(0, 1.0 - share), (1, share)] {
                        plane.add(
                            PixelRect::sized(left + shift, top, width, height),
                            &coverage,
                            share,
                        );
                    }
                }
                GlyphOutline::Traced(path) => {
                    let place = Transform::from_row(size, 0.0, 0.0, size, x, y);
                    path.clone().transform(place).iter().for_each(|path| plane.fill(path));
                }
            }
        }
    }
}
