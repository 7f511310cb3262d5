//! Breaks text into lines, at the places that the Unicode line breaking algorithm allows. Each
//! line takes as many words as fit.

use super::font::Font;
use super::shape::LineShaper;
use std::ops::Range;
use unicode_linebreak::{BreakOpportunity, linebreaks};

pub struct LineBreaker<'a> {
    pub shaper: &'a mut LineShaper,
    pub font: Font,
    /// The width of a line, in ems.
    pub width: f32,
    pub max_lines: usize,
}

impl LineBreaker<'_> {
    pub fn fits(&mut self, line: &str) -> bool {
        self.shaper.width(line, self.font) <= self.width
    }

    /// The places of the lines in `text`. If the text does not fit, there is one more than
    /// `max_lines`. A word that is too long for a line is cut only if `split_words` allows it.
    pub fn wrap(&mut self, text: &str, split_words: bool) -> Vec<Range<usize>> {
        let trimmed = |start: usize, end: usize| start..start + text[start..end].trim_end().len();
        let mut lines = Vec::new();
        let mut start = 0;
        let mut end = 0;
        for (next, opportunity) in linebreaks(text) {
            if end > start && !self.fits(&text[trimmed(start, next)]) {
                lines.push(trimmed(start, end));
                start = end;
            }
            while split_words
                && lines.len() <= self.max_lines
                && !self.fits(&text[trimmed(start, next)])
            {
                let fitting = self.longest_prefix(&text[trimmed(start, next)], "");
                let cut = text.ceil_char_boundary(start + fitting.max(1));
                lines.push(start..cut);
                start = cut;
            }
            end = next;
            if opportunity == BreakOpportunity::Mandatory && end > start {
                lines.push(trimmed(start, end));
                start = end;
            }
            if lines.len() > self.max_lines {
                lines.truncate(self.max_lines + 1);
                break;
            }
        }
        lines
    }

    /// How many bytes from the start of `text` fit on a line, when `ending` follows them.
    pub fn longest_prefix(&mut self, text: &str, ending: &str) -> usize {
        // Hardly any letter is narrower than a sixth of an em, so a long word need not be shaped whole.
        let max_letters = (self.width * 6.0) as usize;
        let ends = text.char_indices().map(|(index, c)| index + c.len_utf8());
        let ends: Vec<usize> = ends.take(max_letters).collect();
        let fitting = ends.partition_point(|end| self.fits(&format!("{}{ending}", &text[..*end])));
        ends[..fitting].last().copied().unwrap_or(0)
    }
}
