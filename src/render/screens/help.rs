//! The page of rules and controls.

use super::{Card, Screen};
use crate::render::KeyHint;
use crate::render::paint::{Align, Rect, Style};

impl Screen<'_> {
    /// Each control is the names of its keys, and what they do.
    pub fn help(
        &mut self,
        title: &str,
        controls: &[(Vec<&str>, &str)],
        card: &Card,
        hints: &[KeyHint],
    ) {
        let (unit, palette) = (self.unit(), self.palette);
        let mut page = self.page(title, hints).inset(0.0, unit * 0.1);
        self.card(self.cut_card(&mut page, 0.4, unit * 0.3), card);
        self.pane(page);
        let mut list = page.inset(unit * 0.25, unit * 0.15);
        let step = list.height / controls.len() as f32;
        let style = Style::plain(self.print(), palette.text).aligned(Align::Start, Align::Centre);
        for (keys, meaning) in controls {
            let mut row = list.cut_top(step);
            let (mut caps, height) = (row.cut_left(unit * 1.5), style.size * 1.4);
            for key in keys {
                let width = self.canvas.key_cap_width(key, height);
                let cap = Rect::around(caps.cut_left(width).centre(), width, height);
                self.canvas.key_cap(key, cap, palette.line, 1.0);
                caps.cut_left(unit * 0.08);
            }
            self.canvas.text(meaning, row, style);
        }
    }
}
