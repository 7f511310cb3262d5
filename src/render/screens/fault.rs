//! An error in a mod, a save or the settings: its place, its cause and its line.

use super::{Screen, Spot};
use crate::look::printable;
use crate::render::Key;
use crate::render::paint::{Align, Panel, Rect, Style};
use crate::rules::Fault;

impl Screen<'_> {
    /// Draws an error under the board, where Esc or a click puts it away.
    pub fn fault_strip(&mut self, room: Rect, fault: &Fault) {
        let (unit, bounds) = (self.unit(), self.canvas.bounds());
        let width = (bounds.width - unit * 0.5).min(unit * 15.0);
        let rect = Rect::around([bounds.centre()[0], room.centre()[1]], width, room.height * 0.9);
        let (key, side) = (self.options.language.phrase("cap.escape"), self.print() * 1.3);
        let cap = self.canvas.key_cap_width(key, side);
        self.fault(rect, cap, fault);
        let place = Rect::new(rect.right() - cap - unit * 0.16, rect.y + unit * 0.16, cap, side);
        self.canvas.key_cap(key, place, self.palette.text, 0.8);
        self.spots.push((rect, Spot::Key(Key::Escape)));
    }

    /// Leaves `margin` free at the right.
    pub(super) fn fault(&mut self, rect: Rect, margin: f32, fault: &Fault) {
        let (unit, palette) = (self.unit(), self.palette);
        let panel = Panel::neon(unit * 0.2, (unit * 0.03).max(1.0), palette.alarm);
        self.canvas.panel(rect, panel.filled(palette.ground, 0.92), 1.0);
        let mut inside = rect.inset(unit * 0.3, unit * 0.14);
        inside.cut_right(margin);
        let size = self.print();
        let mut write = |text: &str, rect: Rect, color| {
            let style = Style::plain(size, color).aligned(Align::Start, Align::Start);
            self.canvas.text(&printable(text).replace('\t', "  "), rect, style).height + size * 0.3
        };
        // The cause matters most, so the place and the line may each take only a part.
        let part = |rect: Rect, share: f32| Rect { height: rect.height * share, ..rect };
        inside.cut_top(write(&fault.place(), part(inside, 0.38), palette.alarm));
        let line = fault.line().filter(|(_, text)| !text.is_empty());
        let share = if line.is_some() { 0.7 } else { 1.0 };
        inside.cut_top(write(fault.cause(), part(inside, share), palette.text));
        if let Some((number, text)) = line {
            write(&format!("{number}  |  {}", text.trim()), inside, palette.line);
        }
    }
}
