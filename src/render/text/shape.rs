//! Shapes one line of text.
//!
//! The text is normalised to NFC, so that an accented letter is one glyph where the font has one.
//! The Unicode bidirectional algorithm then cuts it into runs and puts those in the order in which
//! they are seen. Each run is cut again wherever the font changes.

use super::font::Font;
use super::line::ShapedLine;
use super::system_fonts::SystemFonts;
use crate::render::cache::{self, Cache};
use harfrust::Direction;
use std::rc::Rc;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const CACHE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
enum FontSource {
    CompiledIn(Font),
    System(fontdb::ID),
}

pub struct LineShaper {
    lines: Cache<Rc<ShapedLine>>,
    system_fonts: SystemFonts,
}

impl Default for LineShaper {
    fn default() -> Self {
        Self { lines: Cache::new(CACHE_BYTES), system_fonts: SystemFonts::default() }
    }
}

/// Whether a paragraph runs from right to left, which its first letter decides.
pub fn is_right_to_left(paragraph: &str) -> bool {
    !paragraph.is_ascii()
        && unicode_bidi::get_base_direction(paragraph) == unicode_bidi::Direction::Rtl
}

impl LineShaper {
    /// The width of `text` on one line, in ems.
    pub fn width(&mut self, text: &str, font: Font) -> f32 {
        self.shape(text, font, is_right_to_left(text)).width
    }

    /// `right_to_left` is the direction of the paragraph that the line is part of.
    pub fn shape(&mut self, text: &str, font: Font, right_to_left: bool) -> Rc<ShapedLine> {
        let key = cache::key((text, font, right_to_left));
        if let Some(line) = self.lines.get(key) {
            return line;
        }
        let text: String = text.nfc().map(|c| if c.is_control() { ' ' } else { c }).collect();
        let mut line = ShapedLine::new(key);
        if !text.is_empty() {
            let level = if right_to_left { Level::rtl() } else { Level::ltr() };
            let bidi = ParagraphBidiInfo::new(&text, Some(level));
            let (levels, runs) = bidi.visual_runs(0..text.len());
            for run in runs {
                let is_backward = levels[run.start].is_rtl();
                self.append_run(&mut line, &text[run], font, is_backward);
            }
        }
        let bytes = line.bytes();
        self.lines.keep(key, Rc::new(line), bytes)
    }

    fn append_run(&mut self, line: &mut ShapedLine, text: &str, font: Font, is_backward: bool) {
        let direction = if is_backward { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut parts = self.split_by_font(text, font);
        if is_backward {
            parts.reverse();
        }
        for (source, part) in parts {
            match source {
                FontSource::CompiledIn(font) => line.append(font.face(), &part, direction),
                FontSource::System(id) => {
                    if let Some(face) = self.system_fonts.open(id) {
                        line.append(&face, &part, direction);
                    }
                }
            }
        }
    }

    fn split_by_font(&mut self, text: &str, font: Font) -> Vec<(FontSource, String)> {
        let is_missing = |c: &char| compiled_in_font_for(*c, font).is_none() && !is_invisible(*c);
        self.system_fonts.find(text.chars().filter(is_missing));
        let mut parts: Vec<(FontSource, String)> = Vec::new();
        for c in text.chars() {
            let source = match (compiled_in_font_for(c, font), self.system_fonts.face_of(c)) {
                (Some(font), _) => FontSource::CompiledIn(font),
                (None, Some(id)) => FontSource::System(id),
                // The plain font draws its box for a missing character.
                (None, None) => FontSource::CompiledIn(Font::Plain),
            };
            match parts.last_mut() {
                Some((last, part)) if *last == source || stays_in(c, *last) => part.push(c),
                _ => parts.push((source, c.into())),
            }
        }
        parts
    }
}

fn compiled_in_font_for(c: char, preferred: Font) -> Option<Font> {
    // The shaper makes every kind of space, U+202F included, out of the ordinary one.
    let can_draw =
        |font: &Font| c.is_whitespace() || font.face().charmap().map_unicode(c).is_some();
    [preferred, Font::Plain].into_iter().find(can_draw)
}

/// Whether a character acts on the one before it, and so must be shaped in that one's font.
fn stays_in(c: char, previous: FontSource) -> bool {
    is_invisible(c) || (is_combining_mark(c) && matches!(previous, FontSource::System(_)))
}

/// Whether this is a joiner, a direction mark or a variation selector.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::text::line::{GlyphOutline, PlacedGlyph};

    fn indices(shaper: &mut LineShaper, text: &str) -> Vec<u16> {
        let own = |glyph: &PlacedGlyph| match glyph.outline {
            GlyphOutline::Plain(index) => index,
            GlyphOutline::Traced(_) => panic!("{text} has a glyph that is no plain letter"),
        };
        shaper.shape(text, Font::Plain, false).glyphs.iter().map(own).collect()
    }

    #[test]
    fn french_needs_no_system_font_and_has_no_boxes() {
        let mut shaper = LineShaper::default();
        let french = "À vous, Fantôme\u{202f}! «\u{a0}Cœur\u{a0}» — l’été… 7×6 · çà";
        assert!(!indices(&mut shaper, french).contains(&0));
        assert!(!shaper.system_fonts.is_loaded());
        let mut width = |text| shaper.width(text, Font::Plain);
        assert!(width("a!") < width("a\u{202f}!") && width("a\u{202f}!") < width("a !"));
    }

    #[test]
    fn a_combining_accent_is_the_accented_letter() {
        let mut shaper = LineShaper::default();
        assert_eq!(indices(&mut shaper, "Fanto\u{302}me"), indices(&mut shaper, "Fantôme"));
    }

    #[test]
    fn pairs_of_letters_are_kerned() {
        let mut shaper = LineShaper::default();
        let mut width = |text| shaper.width(text, Font::Plain);
        assert!(width("AV") < width("A") + width("V") - 0.01);
    }

    #[test]
    fn the_striped_font_is_traced_and_borrows_what_it_lacks_from_the_plain_one() {
        let mut shaper = LineShaper::default();
        let lacked = ('a'..'\u{2000}').find(|c| {
            c.is_alphabetic() && compiled_in_font_for(*c, Font::Striped) == Some(Font::Plain)
        });
        let line = shaper.shape(&format!("N{}", lacked.unwrap()), Font::Striped, false);
        let outlines: Vec<_> = line.glyphs.iter().map(|glyph| &glyph.outline).collect();
        assert!(matches!(outlines[..], [GlyphOutline::Traced(_), GlyphOutline::Plain(1..)]));
        assert!(!shaper.system_fonts.is_loaded());
    }

    #[test]
    fn right_to_left_text_starts_on_the_right() {
        let mut shaper = LineShaper::default();
        let [one, two] = ["1", "2"].map(|digit| indices(&mut shaper, digit)[0]);
        let line = shaper.shape("א 1 ב 2", Font::Plain, is_right_to_left("1 א"));
        let place = |digit| {
            let is_it = |glyph: &&PlacedGlyph| matches!(glyph.outline, GlyphOutline::Plain(i) if i == digit);
            line.glyphs.iter().find(is_it).unwrap().at[0]
        };
        assert!(place(two) < place(one));
    }

    #[test]
    #[ignore = "needs system fonts for Cyrillic, Arabic and Chinese"]
    fn other_scripts_are_borrowed_from_the_system() {
        let line = LineShaper::default().shape("Ждём幽灵شبح", Font::Striped, false);
        assert_eq!(line.glyphs.len(), 9);
        // A box for a missing character would be a letter of the compiled-in font.
        assert!(line.glyphs.iter().all(|glyph| matches!(glyph.outline, GlyphOutline::Traced(_))));
    }
}
