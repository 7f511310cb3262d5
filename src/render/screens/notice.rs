//! A line in a lit box: news, or an offer with its key.

use super::{Screen, Spot};
use crate::look::printable;
use crate::render::Key;
use crate::render::paint::{Panel, Rect, Style};

impl Screen<'_> {
    /// It hangs in `room`, or else at the top. An `offer` shows the Enter key and can be clicked.
    pub fn notice(&mut self, text: &str, room: Option<Rect>, offer: bool) {
        let (unit, palette, bounds) = (self.unit(), self.palette, self.canvas.bounds());
        let (text, key) = (printable(text), self.options.language.phrase("cap.enter"));
        let style = Style::plain(self.print() * 1.05, palette.text);
        let (side, margin) = (style.size * 1.35, unit * 0.35);
        let cap = if offer { self.canvas.key_cap_width(key, side) } else { 0.0 };
        let wanted = self.canvas.text_width(&text, style) + cap * 1.25 + 2.0 * margin;
        let width = wanted.min(bounds.width - margin);
        let height = style.size * if wanted > width { 3.0 } else { 2.1 };
        let middle = height / 2.0
            + room.map_or(unit * 0.1, |room| room.y + (room.height - height).max(0.0) / 2.0);
        let rect = Rect::around([bounds.centre()[0], middle], width, height);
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
