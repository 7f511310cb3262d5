//! Text in any script, shaped, broken into lines and fitted to a box.

mod fallback;
mod fit;
mod shape;

use super::paint::Area;
use super::paint::cache::Cache;
use super::paint::plane::Plane;
use fallback::Fallback;
pub use fit::Block;
use rustybuzz::Face;
use shape::{Line, Outline};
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
    Text,
    /// Monoton.
    Sign,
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
    pub fn rise(self) -> f32 {
        match self {
            Self::Text => 0.33,
            Self::Sign => 0.4,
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
    lines: Cache<Rc<Line>>,
    blocks: Cache<Rc<Block>>,
    fallback: Fallback,
}

impl Default for Typesetter {
    fn default() -> Self {
        let (lines, blocks) = (Cache::new(CACHE_BYTES), Cache::new(CACHE_BYTES));
        Self { lines, blocks, fallback: Fallback::default() }
    }
}

impl Typesetter {
    /// The width of `text` on one line, in ems.
    pub fn width(&mut self, text: &str, font: Font) -> f32 {
        self.shape(fit::head(text), font).width
    }

    /// Adds a line's letters to `plane`, from the origin along the baseline.
    pub fn rasterize(&self, line: &Line, size: f32, plane: &mut Plane) {
        for glyph in &line.glyphs {
            let [x, y] = glyph.at.map(|em| em * size);
            match &glyph.outline {
                Outline::Letter(index) => {
                    let (metrics, coverage) = LETTERS.rasterize_indexed(*index, size);
                    let (width, height) = (metrics.width, metrics.height);
                    // Each letter is split between two columns, to keep the spacing even.
                    let (left, share) = (x.floor() as i32 + metrics.xmin, x - x.floor());
                    let top = y.round() as i32 - metrics.ymin - height as i32;
                    for (shift, share) in [(0, 1.0 - share), (1, share)] {
                        plane.add(Area::sized(left + shift, top, width, height), &coverage, share);
                    }
                }
                Outline::Traced(path) => {
                    let place = Transform::from_row(size, 0.0, 0.0, size, x, y);
                    path.clone().transform(place).iter().for_each(|path| plane.fill(path));
                }
            }
        }
    }
}
