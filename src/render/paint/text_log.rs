//! A record of the text in a frame, so that tests can check what it says and where.

use crate::render::geometry::{PixelRect, Rect};
use crate::render::text::{Font, TextBlock};
use std::rc::Rc;

struct LoggedText {
    text: String,
    place: Rect,
    block: Rc<TextBlock>,
}

#[derive(Default)]
pub struct TextLog(Vec<LoggedText>);

impl TextLog {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add(&mut self, text: &str, place: Rect, block: Rc<TextBlock>) {
        self.0.push(LoggedText { text: text.into(), place, block });
    }

    /// Where the first text that holds `words` is.
    pub fn place_of(&self, words: &str) -> Option<Rect> {
        self.0.iter().find(|logged| logged.text.contains(words)).map(|logged| logged.place)
    }

    /// The place and the size of each text that is exactly `words`.
    pub fn all_of(&self, words: &str) -> Vec<(Rect, f32)> {
        let same = self.0.iter().filter(|logged| logged.text == words);
        same.map(|logged| (logged.place, logged.block.size)).collect()
    }

    /// The texts that were cut short, or made smaller than `min_size` pixels to the em.
    pub fn illegible(&self, min_size: f32) -> Vec<&str> {
        let is_illegible =
            |logged: &&LoggedText| logged.block.size < min_size || !logged.block.is_whole;
        self.0.iter().filter(is_illegible).map(|logged| logged.text.as_str()).collect()
    }

    /// The texts with a character that the plain font lacks, which the striped one falls back on.
    pub fn with_missing_glyphs(&self) -> Vec<&str> {
        let texts = self.0.iter().map(|logged| logged.text.as_str());
        texts.filter(|text| !text.chars().all(|c| Font::Plain.has_glyph(c))).collect()
    }

    /// The texts that leave the picture or run into another.
    pub fn misplaced(&self, picture: Rect) -> Vec<&str> {
        let ink = |logged: &LoggedText| PixelRect::from(logged.place).grown(-1);
        let mut misplaced = Vec::new();
        for (index, logged) in self.0.iter().enumerate() {
            let area = ink(logged);
            let overlaps = self.0[..index].iter().any(|other| !ink(other).within(area).is_empty());
            if overlaps || area.within(picture.into()) != area {
                misplaced.push(logged.text.as_str());
            }
        }
        misplaced
    }
}
