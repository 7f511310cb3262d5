//! Fits text to a box: wraps it, then shrinks it, and only then cuts it short.

use super::shape::ShapedLine;
use super::{Font, LINE_HEIGHT, Typesetter};
use crate::render::cache;
use std::rc::Rc;
use unicode_linebreak::{BreakOpportunity, linebreaks};

/// The sizes tried, as shares of the one asked for.
const SHRINKS: [f32; 7] = [1.0, 0.93, 0.86, 0.79, 0.72, 0.66, 0.6];
/// Text does not shrink below this many pixels to the em.
const LEGIBLE: f32 = 9.0;
/// No box shows more characters than this.
const LONGEST: usize = 4000;

pub struct TextBlock {
    pub size: f32,
    pub lines: Vec<Rc<ShapedLine>>,
    /// Whether none of the text was left out.
    pub is_whole: bool,
}

/// As much of a text as is ever looked at.
pub(super) fn head(text: &str) -> &str {
    text.char_indices().nth(LONGEST).map_or(text, |(end, _)| &text[..end])
}

impl Typesetter {
    pub fn fit(&mut self, text: &str, font: Font, size: f32, room: [f32; 2]) -> Rc<TextBlock> {
        let text = head(text).trim_end();
        let key = cache::key((text, font, size.to_bits(), room.map(f32::to_bits)));
        if let Some(block) = self.blocks.get(key) {
            return block;
        }
        let (size, lines) = self.arrange(text, font, size, room);
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        let is_whole = letters(&lines.concat()) == letters(text);
        let lines: Vec<_> = lines.iter().map(|line| self.shape(line, font)).collect();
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
        let rows = block.lines.len();
        if rows < 2 || !block.is_whole {
            return block;
        }
        let mean = block.lines.iter().map(|line| line.width * size).sum::<f32>() / rows as f32;
        let height = rows as f32 * size * LINE_HEIGHT;
        let widths =
            [1.08, 1.16, 1.3].into_iter().map(|slack| mean * slack).filter(|it| *it < width);
        let mut narrower = widths.map(|width| self.fit(text, font, size, [width, height]));
        narrower.find(|it| it.is_whole && it.size == size).unwrap_or(block)
    }

    fn arrange(&mut self, text: &str, font: Font, size: f32, room: [f32; 2]) -> (f32, Vec<String>) {
        let sizes = SHRINKS.map(|share| (size * share).max(LEGIBLE.min(size)));
        let limits =
            |size: f32| (room[0] / size, ((room[1] / (size * LINE_HEIGHT) + 0.01) as usize).max(1));
        for size in sizes {
            let (width, rows) = limits(size);
            let lines = self.wrap(text, font, width, rows, false);
            if lines.len() <= rows && lines.iter().all(|line| self.width(line, font) <= width) {
                return (size, lines.into_iter().map(str::to_owned).collect());
            }
        }
        let size = sizes[sizes.len() - 1];
        let (width, rows) = limits(size);
        let wrapped = self.wrap(text, font, width, rows, true);
        let mut lines: Vec<_> = wrapped.iter().take(rows).map(|line| line.to_string()).collect();
        if wrapped.len() > rows {
            let last = format!("{} {}", wrapped[rows - 1], wrapped[rows]);
            let end = self.longest_start(&last, "…", font, width);
            lines[rows - 1] = format!("{}…", last[..end].trim_end());
        }
        lines.retain(|line| self.width(line, font) <= width);
        (size, lines)
    }

    /// Greedy lines, of which there are at most one more than `rows`. A word too long for a line
    /// is cut only if `split` allows it.
    fn wrap<'a>(
        &mut self,
        text: &'a str,
        font: Font,
        width: f32,
        rows: usize,
        split: bool,
    ) -> Vec<&'a str> {
        let mut lines = Vec::new();
        let mut start = 0;
        let mut end = 0;
        for (next, opportunity) in linebreaks(text) {
            let upto = |start: usize, end: usize| text[start..end].trim_end();
            if end > start && self.width(upto(start, next), font) > width {
                lines.push(upto(start, end));
                start = end;
            }
            while split && lines.len() <= rows && self.width(upto(start, next), font) > width {
                let fitting = self.longest_start(upto(start, next), "", font, width);
                let cut = text.ceil_char_boundary(start + fitting.max(1));
                lines.push(&text[start..cut]);
                start = cut;
            }
            end = next;
            if opportunity == BreakOpportunity::Mandatory && end > start {
                lines.push(upto(start, end));
                start = end;
            }
            if lines.len() > rows {
                lines.truncate(rows + 1);
                break;
            }
        }
        lines
    }

    /// How many bytes from the start of `text` fit in `width`, followed by `ending`.
    fn longest_start(&mut self, text: &str, ending: &str, font: Font, width: f32) -> usize {
        let ends = text.char_indices().map(|(index, c)| index + c.len_utf8());
        // Hardly any letter is narrower than a sixth of an em, which spares shaping a long word whole.
        let ends: Vec<usize> = ends.take((width * 6.0) as usize).collect();
        let fits = |end: &usize| self.width(&format!("{}{ending}", &text[..*end]), font) <= width;
        ends[..ends.partition_point(fits)].last().copied().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arranged(text: &str, room: [f32; 2]) -> (f32, Vec<String>) {
        Typesetter::default().arrange(text, Font::Plain, 20.0, room)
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
