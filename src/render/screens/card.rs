//! A mod or a saved game at a glance: its picture, its name and its rules.

use super::Screen;
use crate::look::Look;
use crate::play::Match;
use crate::render::paint::{Rect, Style};
use crate::render::thumbnail;
use crate::rules::Fault;

pub enum Card<'a> {
    Loading,
    Picture { play: &'a Match, look: &'a Look, facts: String, text: String },
    Broken(&'a Fault),
}

impl Screen<'_> {
    pub(super) fn card(&mut self, rect: Rect, card: &Card) {
        let (unit, palette) = (self.unit(), self.palette);
        match card {
            Card::Loading => self.pane(rect),
            Card::Broken(fault) => self.fault(rect, 0.0, fault),
            Card::Picture { play, look, facts, text } => {
                self.pane(rect);
                let mut inside = rect.inset(unit * 0.3, unit * 0.2);
                let name = look.name.get(self.options.language);
                let style = Style::neon(unit * 0.44, palette.text);
                self.canvas.text(name, inside.cut_top(unit * 0.62), style);
                let style = Style::plain(self.print(), palette.text);
                let faint = style.faded(palette.faint(0.7));
                self.canvas.text(facts, inside.cut_top(unit * 0.42), faint);
                if !text.is_empty() {
                    self.canvas.text(text, inside.cut_bottom(unit * 1.9), style);
                }
                let picture = inside.inset(unit * 0.1, unit * 0.2);
                thumbnail(self.canvas, picture, play, look, self.options);
            }
        }
    }
}
