//! A line in a lit box: news, or an offer with its key.

use super::{Screen, Spot};
use crate::look::printable;
use crate::render::Key;
use crate::render::paint::{Panel, Rect, Style};

/// Where a notice hangs.
#[derive(Clone, Copy)]
pub enum Hung {
    /// From the top of this place, and no wider.
    From(Rect),
    /// Centred at this height.
    Across(f32),
    /// In place of a page's title.
    OverTitle,
}

impl Screen<'_> {
    /// An `offer` shows the Enter key and can be clicked.
    pub fn notice(&mut self, text: &str, hung: Hung, offer: bool) {
        let (unit, palette, bounds) = (self.unit(), self.palette, self.canvas.bounds());
        let (text, key) = (printable(text), self.options.language.phrase("cap.enter"));
        let style = Style::plain(self.print() * 1.05, palette.text);
        let (side, margin) = (style.size * 1.35, unit * 0.35);
        let cap = if offer { self.canvas.key_cap_width(key, side) } else { 0.0 };
        let wanted = self.canvas.text_width(&text, style) + cap * 1.25 + 2.0 * margin;
        let room = if let Hung::From(place) = hung { place.width } else { bounds.width };
        let width = wanted.min(room.min(bounds.width - margin));
        let height = style.size * if wanted > width { 3.0 } else { 2.1 };
        let around = |y: f32| Rect::around([bounds.centre()[0], y], width, height);
        let rect = match hung {
            Hung::From(place) => around(place.y + height / 2.0),
            Hung::Across(middle) => around(middle),
            Hung::OverTitle => {
                let [title, _] = self.page_places();
                Rect::around(title.centre(), width.max(unit * 8.0), height.max(unit))
            }
        };
        let color = if offer && self.is_pointed(rect) { palette.line } else { palette.frame };
        let panel = Panel::neon(unit * 0.25, (unit * 0.03).max(1.0), color);
        self.canvas.panel(rect, panel.filled(palette.ground, 1.0), 1.0);
        let mut inside = rect.inset(margin * 0.9, unit * 0.04);
        if offer {
            let place = Rect::around(inside.cut_left(cap).centre(), cap, side);
            self.canvas.key_cap(key, place, palette.line, 1.0);
            inside.cut_left(cap * 0.25);
            self.spots.insert(0, (rect, Spot::Key(Key::Enter)));
        }
        self.canvas.text(&text, inside, style);
    }
}
