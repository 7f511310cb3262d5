//! Proofreading of a frame's text, for tests.

use super::{Area, Canvas, Rect};
use crate::render::text::Block;
use std::rc::Rc;

pub struct Written {
    pub text: String,
    pub used: Rect,
    pub block: Rc<Block>,
}

impl Canvas {
    /// Whether some text of this frame holds `words`.
    pub fn says(&self, words: &str) -> bool {
        self.written.iter().any(|written| written.text.contains(words))
    }

    /// The texts of this frame that were cut short, or made smaller than `least` pixels to the em.
    pub fn illegible(&self, least: f32) -> Vec<&str> {
        let bad = |it: &&Written| it.block.size < least || !it.block.whole;
        self.written.iter().filter(bad).map(|written| written.text.as_str()).collect()
    }

    /// The texts of this frame that leave the picture or run into another.
    pub fn misplaced(&self) -> Vec<&str> {
        let ink = |written: &Written| Area::from(written.used).grown(-1);
        let bad = |(index, it): &(usize, &Written)| {
            ink(it).within(self.bounds().into()) != ink(it)
                || self.written[..*index].iter().any(|other| !ink(other).within(ink(it)).is_empty())
        };
        self.written.iter().enumerate().filter(bad).map(|(_, it)| it.text.as_str()).collect()
    }
}
