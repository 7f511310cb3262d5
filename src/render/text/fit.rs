//! Fits text to a box: wraps it, then shrinks it, and only then cuts it short.

use super::font::Font;
use super::line::ShapedLine;
use super::shape::{LineShaper, is_right_to_left};
use super::wrap::LineBreaker;
use crate::render::cache::{self, Cache};
use std::ops::Range;
use std::rc::Rc;

/// From one line to the next, in ems.
pub const LINE_HEIGHT: f32 = 1.25;
/// The sizes tried, as shares of the one asked for.
const SHRINK_STEPS: [f32; 7] = [1.0, 0.93, 0.86, 0.79, 0.72, 0.66, 0.6];
/// Text does not shrink below this many pixels to the em.
const MIN_LEGIBLE_SIZE: f32 = 9.0;
/// No box shows more characters than this, so the rest of a text is never looked at.
const MAX_CHARACTERS: usize = 4000;
const CACHE_BYTES: usize = 1 << 20;

/// A text that has been fitted to a box.
pub struct TextBlock {
    pub size: f32,
    pub lines: Vec<Rc<ShapedLine>>,
    /// Whether none of the text was left out.
    pub is_whole: bool,
}

struct WrappedLine {
    text: String,
    /// A line has the direction of its paragraph, whatever word it starts with.
    right_to_left: bool,
}

impl WrappedLine {
    fn new(text: &str, place: Range<usize>) -> Self {
        let after_last_break = text[..place.start].rsplit(['\n', '\u{2029}']).next().unwrap_or("");
        let from_paragraph_start = &text[place.start - after_last_break.len()..];
        Self { text: text[place].into(), right_to_left: is_right_to_left(from_paragraph_start) }
    }
}

pub struct Typesetter {
    shaper: LineShaper,
    blocks: Cache<Rc<TextBlock>>,
}

impl Default for Typesetter {
    fn default() -> Self {
        Self { shaper: LineShaper::default(), blocks: Cache::new(CACHE_BYTES) }
    }
}

impl Typesetter {
    /// The width of `text` on one line, in ems.
    pub fn width(&mut self, text: &str, font: Font) -> f32 {
        self.shaper.width(truncated(text), font)
    }

    /// `room` is the box's width and height, in pixels.
    pub fn fit(&mut self, text: &str, font: Font, size: f32, room: [f32; 2]) -> Rc<TextBlock> {
        let text = truncated(text).trim_end();
        let key = cache::key((text, font, size.to_bits(), room.map(f32::to_bits)));
        if let Some(block) = self.blocks.get(key) {
            return block;
        }
        let (size, wrapped) = self.arrange(text, font, size, room);
        let is_ink = |c: &char| !c.is_whitespace();
        let shown = wrapped.iter().flat_map(|line| line.text.chars());
        let is_whole = shown.filter(is_ink).eq(text.chars().filter(is_ink));
        let shape = |line: &WrappedLine| self.shaper.shape(&line.text, font, line.right_to_left);
        let lines: Vec<_> = wrapped.iter().map(shape).collect();
        let bytes = lines.iter().map(|line| line.bytes()).sum();
        self.blocks.keep(key, Rc::new(TextBlock { size, lines, is_whole }), bytes)
    }

    /// The same block with lines of more even lengths, so that the last is not one lone word.
    pub fn balanced(
        &mut self,
        text: &str,
        font: Font,
        block: Rc<TextBlock>,
        width: f32,
    ) -> Rc<TextBlock> {
        let size = block.size;
        let count = block.lines.len();
        if count < 2 || !block.is_whole {
            return block;
        }
        let mean_width =
            block.lines.iter().map(|line| line.width * size).sum::<f32>() / count as f32;
        let height = count as f32 * size * LINE_HEIGHT;
        for slack in [1.08, 1.16, 1.3] {
            if mean_width * slack >= width {
                break;
            }
            let narrower = self.fit(text, font, size, [mean_width * slack, height]);
            if narrower.is_whole && narrower.size == size {
                return narrower;
            }
        }
        block
    }

    /// Returns the size that the text is given, and its lines.
    fn arrange(
        &mut self,
        text: &str,
        font: Font,
        size: f32,
        room: [f32; 2],
    ) -> (f32, Vec<WrappedLine>) {
        let sizes = SHRINK_STEPS.map(|share| (size * share).max(MIN_LEGIBLE_SIZE.min(size)));
        for size in sizes {
            let mut breaker = self.breaker(font, size, room);
            let places = breaker.wrap(text, false);
            let is_short_enough = places.len() <= breaker.max_lines;
            if is_short_enough && places.iter().all(|place| breaker.fits(&text[place.clone()])) {
                return (
                    size,
                    places.into_iter().map(|place| WrappedLine::new(text, place)).collect(),
                );
            }
        }
        let smallest = sizes[sizes.len() - 1];
        (smallest, cut_short(text, self.breaker(font, smallest, room)))
    }

    fn breaker(&mut self, font: Font, size: f32, [width, height]: [f32; 2]) -> LineBreaker<'_> {
        let max_lines = ((height / (size * LINE_HEIGHT) + 0.01) as usize).max(1);
        LineBreaker { shaper: &mut self.shaper, font, width: width / size, max_lines }
    }
}

/// Splits long words, and ends the last line with an ellipsis if some of the text is left over.
fn cut_short(text: &str, mut breaker: LineBreaker) -> Vec<WrappedLine> {
    let places = breaker.wrap(text, true);
    let mut lines: Vec<_> = places.into_iter().map(|place| WrappedLine::new(text, place)).collect();
    let left_over = lines.split_off(breaker.max_lines.min(lines.len()));
    if let Some(next) = left_over.first()
        && let Some(last) = lines.last_mut()
    {
        let joined = format!("{} {}", last.text, next.text);
        let end = breaker.longest_prefix(&joined, "…");
        last.text = format!("{}…", joined[..end].trim_end());
    }
    lines.retain(|line| breaker.fits(&line.text));
    lines
}

fn truncated(text: &str) -> &str {
    text.char_indices().nth(MAX_CHARACTERS).map_or(text, |(end, _)| &text[..end])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arranged(text: &str, room: [f32; 2]) -> (f32, Vec<String>) {
        let (size, lines) = Typesetter::default().arrange(text, Font::Plain, 20.0, room);
        (size, lines.into_iter().map(|line| line.text).collect())
    }

    #[test]
    fn text_wraps_then_shrinks_then_ends_in_an_ellipsis() {
        let text = "Four in a row wins";
        assert_eq!(arranged(text, [400.0, 100.0]), (20.0, vec![text.into()]));
        let (size, lines) = arranged(text, [130.0, 100.0]);
        assert_eq!((size, lines.len(), lines.join(" ")), (20.0, 2, text.into()));
        let (size, lines) = arranged(text, [130.0, 25.0]);
        assert!(size < 20.0 && lines == [text]);
        let (_, lines) = arranged(text, [70.0, 25.0]);
        assert!(lines.len() == 1 && lines[0].starts_with("Four") && lines[0].ends_with('…'));
    }

    #[test]
    fn line_ends_are_kept_and_a_narrow_space_does_not_break() {
        assert_eq!(arranged("a\n\nb\r\n", [400.0, 200.0]).1, ["a", "", "b"]);
        for width in 60..160 {
            let (_, lines) = arranged("Il a gagné\u{202f}! Bravo", [width as f32, 200.0]);
            assert!(
                lines.iter().any(|line| line.ends_with("gagné\u{202f}!") || line.contains("! "))
            );
        }
    }

    #[test]
    fn a_wrapped_line_keeps_the_direction_of_its_paragraph() {
        // U+200F is an invisible right-to-left letter, which needs no system font.
        let text = "\u{200f}Neondrop! Neondrop!\nNeondrop!";
        let block = Typesetter::default().fit(text, Font::Plain, 20.0, [120.0, 200.0]);
        // Right to left, the narrow exclamation mark is the leftmost glyph.
        let starts_with_mark = |line: &Rc<ShapedLine>| line.glyphs[1].at[0] < 0.4;
        assert_eq!(
            block.lines.iter().map(starts_with_mark).collect::<Vec<_>>(),
            [true, true, false]
        );
    }

    #[test]
    fn no_text_leaves_its_box() {
        let mut typesetter = Typesetter::default();
        let long =
            ["W".repeat(100_000), "mot ".repeat(5000), "e\u{301}".repeat(300), "\n".repeat(99)];
        for text in long.iter().map(String::as_str).chain(["", " ", "\u{200b}", "\0a\tb"]) {
            for room in [[0.0, 25.0], [7.0, 25.0], [90.0, 25.0], [300.0, 200.0]] {
                let block = typesetter.fit(text, Font::Plain, 20.0, room);
                assert!(block.lines.len() as f32 * block.size * LINE_HEIGHT <= room[1] + 0.5);
                assert!(block.lines.iter().all(|line| line.width * block.size <= room[0] + 0.01));
            }
        }
    }
}
