//! One line of text to glyphs in the order they are seen, each from a font that has it.

use super::{Font, LETTERS, Typesetter};
use crate::render::cache;
use crate::render::geometry::Point;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use std::rc::Rc;
use tiny_skia::{Path, PathBuilder, Transform};
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lengths are in ems.
#[derive(Default)]
pub struct ShapedLine {
    pub key: u64,
    pub width: f32,
    pub(super) glyphs: Vec<Glyph>,
}

pub(super) struct Glyph {
    pub at: Point,
    pub outline: GlyphOutline,
}

pub(super) enum GlyphOutline {
    /// One of `LETTERS`.
    Letter(u16),
    Traced(Path),
}

#[derive(Clone, Copy, PartialEq)]
enum FontSource {
    Own(Font),
    System(fontdb::ID),
}

impl ShapedLine {
    pub(super) fn bytes(&self) -> usize {
        let path = |glyph: &Glyph| match &glyph.outline {
            GlyphOutline::Letter(_) => 0,
            GlyphOutline::Traced(path) => size_of_val(path.points()) + path.len(),
        };
        self.glyphs.iter().map(|glyph| size_of::<Glyph>() + path(glyph)).sum()
    }

    fn append(&mut self, face: &Face, source: FontSource, text: &str, direction: Direction) {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        let shaped = rustybuzz::shape(face, &[], buffer);
        let em = 1.0 / face.units_per_em() as f32;
        for (info, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let index = info.glyph_id as u16;
            let outline = match source {
                FontSource::Own(Font::Plain) if LETTERS.metrics_indexed(index, 64.0).width > 0 => {
                    Some(GlyphOutline::Letter(index))
                }
                _ => trace(face, index, em).map(GlyphOutline::Traced),
            };
            let at = [self.width + place.x_offset as f32 * em, -place.y_offset as f32 * em];
            self.glyphs.extend(outline.map(|outline| Glyph { at, outline }));
            self.width += place.x_advance as f32 * em;
        }
    }
}

impl Typesetter {
    pub(super) fn shape(&mut self, text: &str, font: Font) -> Rc<ShapedLine> {
        let key = cache::key((text, font));
        if let Some(line) = self.lines.get(key) {
            return line;
        }
        let text: String = text.nfc().map(|c| if c.is_control() { ' ' } else { c }).collect();
        let mut line = ShapedLine { key, ..ShapedLine::default() };
        if !text.is_empty() {
            let bidi = ParagraphBidiInfo::new(&text, None);
            let (levels, runs) = bidi.visual_runs(0..text.len());
            for run in runs {
                let backward = levels[run.start].is_rtl();
                let direction =
                    if backward { Direction::RightToLeft } else { Direction::LeftToRight };
                let mut parts = self.by_font(&text[run], font);
                if backward {
                    parts.reverse();
                }
                for (source, part) in parts {
                    let mut append = |face: &Face| line.append(face, source, &part, direction);
                    match source {
                        FontSource::Own(font) => append(font.face()),
                        FontSource::System(id) => self.fallback.with_face(id, append),
                    }
                }
            }
        }
        let bytes = line.bytes();
        self.lines.keep(key, Rc::new(line), bytes)
    }

    /// Cuts text where the font changes.
    fn by_font(&mut self, text: &str, font: Font) -> Vec<(FontSource, String)> {
        let own = |c: char| {
            let has = |font: &Font| font.face().glyph_index(c).is_some();
            // The shaper makes any space, U+202F included, out of the ordinary one.
            [font, Font::Plain].into_iter().find(|font| c.is_whitespace() || has(font))
        };
        self.fallback.find(text.chars().filter(|c| own(*c).is_none() && !is_invisible(*c)));
        let mut parts: Vec<(FontSource, String)> = Vec::new();
        for c in text.chars() {
            let found =
                own(c).map(FontSource::Own).or(self.fallback.face_of(c).map(FontSource::System));
            let source = found.unwrap_or(FontSource::Own(Font::Plain));
            match parts.last_mut() {
                Some((last, part))
                    if *last == source
                        || is_invisible(c)
                        || is_combining_mark(c) && matches!(last, FontSource::System(_)) =>
                {
                    part.push(c)
                }
                _ => parts.push((source, c.into())),
            }
        }
        parts
    }
}

/// Joiners, direction marks and variation selectors, which act on their neighbours.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

fn trace(face: &Face, index: u16, em: f32) -> Option<Path> {
    let mut tracer = Tracer(PathBuilder::new());
    face.outline_glyph(GlyphId(index), &mut tracer)?;
    tracer.0.finish()?.transform(Transform::from_scale(em, -em))
}

struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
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

    fn indices(typesetter: &mut Typesetter, text: &str) -> Vec<u16> {
        let own = |glyph: &Glyph| match glyph.outline {
            GlyphOutline::Letter(index) => index,
            GlyphOutline::Traced(_) => panic!("{text} has a glyph that is no plain letter"),
        };
        typesetter.shape(text, Font::Plain).glyphs.iter().map(own).collect()
    }

    #[test]
    fn french_needs_no_system_font_and_has_no_boxes() {
        let mut typesetter = Typesetter::default();
        let french = "À vous, Fantôme\u{202f}! «\u{a0}Cœur\u{a0}» — l’été… 7×6 · çà";
        assert!(!indices(&mut typesetter, french).contains(&0));
        assert!(!typesetter.fallback.is_loaded());
        let mut width = |text| typesetter.width(text, Font::Plain);
        assert!(width("a!") < width("a\u{202f}!") && width("a\u{202f}!") < width("a !"));
    }

    #[test]
    fn a_combining_accent_is_the_accented_letter() {
        let mut typesetter = Typesetter::default();
        assert_eq!(indices(&mut typesetter, "Fanto\u{302}me"), indices(&mut typesetter, "Fantôme"));
    }

    #[test]
    fn right_to_left_text_starts_on_the_right() {
        let mut typesetter = Typesetter::default();
        let [one, two] = ["1", "2"].map(|digit| indices(&mut typesetter, digit)[0]);
        let line = typesetter.shape("א 1 ב 2", Font::Plain);
        let place = |digit| {
            let is_it =
                |glyph: &&Glyph| matches!(glyph.outline, GlyphOutline::Letter(i) if i == digit);
            line.glyphs.iter().find(is_it).unwrap().at[0]
        };
        assert!(place(two) < place(one));
    }

    #[test]
    #[ignore = "needs system fonts for Cyrillic, Arabic and Chinese"]
    fn other_scripts_are_borrowed_from_the_system() {
        let line = Typesetter::default().shape("Ждём幽灵شبح", Font::Striped);
        assert_eq!(line.glyphs.len(), 9);
        // A box for a missing character would be a letter of the compiled-in font.
        assert!(line.glyphs.iter().all(|glyph| matches!(glyph.outline, GlyphOutline::Traced(_))));
    }
}
