//! A line at the top of the window: news, or an offer with its key.

use super::{Screen, Spot};
use crate::look::printable;
use crate::render::Key;
use crate::render::paint::{Panel, Rect, Style};

impl Screen<'_> {
    /// With `offer`, it shows the Enter key and can be clicked.
    pub fn notice(&mut self, text: &str, offer: bool) {
        let (unit, palette, bounds) = (self.unit(), self.palette, self.canvas.bounds());
        let (text, key) = (printable(text), self.options.language.phrase("cap.enter"));
        let style = Style::plain(unit * 0.3, palette.text);
        let (side, margin) = (unit * 0.4, unit * 0.35);
        let cap = if offer { self.canvas.key_cap_width(key, side) } else { 0.0 };
        let wanted = self.canvas.text_width(&text, style) + cap * 1.25 + 2.0 * margin;
        // Wide enough to hide the sign that it hangs over.
        let width = wanted.max(unit * 6.0).min(bounds.width - margin);
        let rect = Rect::around([bounds.centre()[0], unit * 0.58], width, unit * 0.88);
        let color = if offer && self.is_pointed(rect) { palette.line } else { palette.frame };
        let panel = Panel::neon(unit * 0.25, (unit * 0.03).max(1.0), color);
        self.canvas.panel(rect, panel.filled(palette.ground, 1.0), 1.0);
        let inside = Rect::around(rect.centre(), wanted.min(width), rect.height);
        let mut inside = inside.inset(margin * 0.9, unit * 0.04);
        if offer {
            let place = Rect::around(inside.cut_left(cap).centre(), cap, side);
            self.canvas.key_cap(key, place, palette.line, 1.0);
            inside.cut_left(cap * 0.25);
            self.spots.insert(0, (rect, Spot::Key(Key::Enter)));
        }
        self.canvas.text(&text, inside, style);
    }
}
