//! An error in a mod, a save or the settings: its place, its cause and its line.

use super::painter::{ScreenPainter, ScreenTarget};
use crate::controls::Action;
use crate::look::printable;
use crate::render::paint::{Align, Panel, Rect, TextStyle, draw_key_cap, key_cap_width};
use crate::support::Diagnostic;

/// Draws an error under the board, where Esc or a click puts it away.
pub fn draw_fault_strip(screen: &mut ScreenPainter, room: Rect, fault: &Diagnostic) {
    let unit = screen.unit();
    let bounds = screen.canvas.bounds();
    let width = (bounds.width - unit * 0.5).min(unit * 15.0);
    let rect = Rect::around([bounds.centre()[0], room.centre()[1]], width, room.height * 0.9);
    let key = &screen.cap_of(Action::Back);
    let side = screen.small_print_size() * 1.3;
    let cap = key_cap_width(screen.canvas, key, side);
    draw_fault(screen, rect, cap, fault);
    let place = Rect::new(rect.right() - cap - unit * 0.16, rect.y + unit * 0.16, cap, side);
    draw_key_cap(screen.canvas, key, place, screen.palette.text, 0.8);
    screen.targets.push((rect, ScreenTarget::Button(Action::Back)));
}

/// Draws an error in a red box, and leaves `margin` free at the right.
pub fn draw_fault(screen: &mut ScreenPainter, rect: Rect, margin: f32, fault: &Diagnostic) {
    let unit = screen.unit();
    let palette = screen.palette;
    let panel = Panel::neon(unit * 0.2, (unit * 0.03).max(1.0), palette.error);
    screen.canvas.panel(rect, panel.filled(palette.ground, 0.92), 1.0);
    let mut inside = rect.inset(unit * 0.3, unit * 0.14);
    inside.cut_right(margin);
    let size = screen.small_print_size();
    let mut write = |text: &str, rect: Rect, color| {
        let style = TextStyle::plain(size, color).aligned(Align::Start, Align::Start);
        screen.canvas.text(&printable(text).replace('\t', "  "), rect, style).height + size * 0.3
    };
    // The cause matters most, so the place and the line may each take only a part.
    let part = |rect: Rect, share: f32| Rect { height: rect.height * share, ..rect };
    inside.cut_top(write(&fault.place(), part(inside, 0.38), palette.error));
    let line = fault.line().filter(|(_, text)| !text.is_empty());
    let share = if line.is_some() { 0.7 } else { 1.0 };
    inside.cut_top(write(fault.cause(), part(inside, share), palette.text));
    if let Some((number, text)) = line {
        write(&format!("{number}  |  {}", text.trim()), inside, palette.line);
    }
}
