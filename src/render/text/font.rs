//! The two fonts that are compiled into the program, and the outlines of any font's glyphs.

use harfrust::GlyphId;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use std::sync::LazyLock;
use tiny_skia::{Path, PathBuilder, Transform};

const TILT_NEON: &[u8] = include_bytes!("../../../fonts/TiltNeon-Regular.ttf");
const MONOTON: &[u8] = include_bytes!("../../../fonts/Monoton-Regular.ttf");
const IS_VALID: &str = "a compiled-in font is valid";

/// Draws the letters of the plain font. fontdue draws small letters best, but it is slow to load a
/// font, so the few glyphs that are needed from other fonts are traced one by one. It only draws:
/// kerning and the places of accents come from the shaper.
pub static PLAIN_RASTERIZER: LazyLock<fontdue::Font> = LazyLock::new(|| {
    let settings =
        fontdue::FontSettings { scale: 64.0, load_substitutions: false, collection_index: 0 };
    fontdue::Font::from_bytes(TILT_NEON, settings).expect(IS_VALID)
});

/// Starts to load the plain font on another thread, so that a window can open in the meantime.
pub fn preload_font() {
    // If the system refuses a thread, the font is loaded when it is first needed.
    _ = std::thread::Builder::new().spawn(|| LazyLock::force(&PLAIN_RASTERIZER));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    /// Tilt Neon.
    Plain,
    /// Monoton.
    Striped,
}

impl Font {
    /// How far above the baseline the middle of a line is, in ems.
    pub fn middle_height(self) -> f32 {
        match self {
            Self::Plain => 0.33,
            Self::Striped => 0.4,
        }
    }

    #[cfg(test)]
    pub fn has_glyph(self, c: char) -> bool {
        c.is_whitespace() || self.face().charmap().map_unicode(c).is_some()
    }

    pub(super) fn face(self) -> &'static harfrust::Font {
        static FACES: LazyLock<[harfrust::Font; 2]> = LazyLock::new(|| {
            [TILT_NEON, MONOTON].map(|bytes| harfrust::Font::new(bytes, 0).expect(IS_VALID))
        });
        &FACES[self as usize]
    }
}

/// A glyph's outline, in ems, with y growing downward. A blank glyph or a bitmap has none.
pub fn trace(face: &harfrust::Font, glyph: GlyphId) -> Option<Path> {
    let mut tracer = OutlineTracer(PathBuilder::new());
    let outline = face.outline_glyphs().get(glyph)?;
    outline.draw(&DrawOptions::new(), DrawMemory::default(), &mut tracer).ok()?;
    let em = 1.0 / f32::from(face.units_per_em());
    tracer.0.finish()?.transform(Transform::from_scale(em, -em))
}

struct OutlineTracer(PathBuilder);

impl PathSink for OutlineTracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This reaches the words that no test draws, such as those of a match over a network.
    #[test]
    fn the_plain_font_has_every_character_of_every_language() {
        assert!(!Font::Plain.has_glyph('語'));
        let locales = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
        let entries = [locales.join("games"), locales].map(|folder| folder.read_dir().unwrap());
        let paths = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| path.is_file()) {
            let text = std::fs::read_to_string(&path).unwrap();
            let characters: std::collections::BTreeSet<_> = text.chars().collect();
            let lacking: String =
                characters.iter().filter(|c| !Font::Plain.has_glyph(**c)).collect();
            assert_eq!(lacking, "", "{}", path.display());
        }
    }
}
