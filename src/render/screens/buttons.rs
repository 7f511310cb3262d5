//! Large buttons, each with the key that stands for it.

use super::painter::{ScreenPainter, ScreenTarget};
use crate::controls::Action;
use crate::look::printable;
use crate::render::paint::{Panel, Point, Rect, TextStyle, draw_key_cap, key_cap_width};

pub struct LargeButton {
    pub action: Action,
    pub label: String,
}

/// Draws the buttons side by side in the middle of `room`, no wider than they need to be.
pub fn draw_button_row(screen: &mut ScreenPainter, room: Rect, buttons: &[LargeButton]) {
    let gap = screen.unit() * 0.25;
    let size = (screen.small_print_size() * 1.2).min(room.height / 1.95);
    let widths: Vec<_> = buttons.iter().map(|button| width_of(screen, button, size)).collect();
    let wanted = widths.iter().map(|width| width + gap).sum::<f32>();
    let scale = (room.width / wanted).min(1.0);
    let mut row = Rect::around(room.centre(), wanted * scale, size * 1.9);
    for (button, width) in buttons.iter().zip(widths) {
        let place = row.cut_left((width + gap) * scale).inset(gap * scale / 2.0, 0.0);
        draw_button(screen, place, button, size * scale);
    }
}

/// Draws one button, on two lines if the window is too narrow for it.
pub fn draw_lone_button(screen: &mut ScreenPainter, centre: Point, button: &LargeButton) {
    let size = screen.small_print_size() * 1.05;
    let wanted = width_of(screen, button, size);
    let width = wanted.min(screen.canvas.bounds().width - size);
    let height = size * if wanted > width { 3.0 } else { 2.1 };
    draw_button(screen, Rect::around(centre, width, height), button, size);
}

/// Draws a question on a pane, with the buttons that answer it under it.
pub fn draw_question(
    screen: &mut ScreenPainter,
    room: Rect,
    question: &str,
    answers: &[LargeButton],
) {
    let unit = screen.unit();
    let bounds = screen.canvas.bounds();
    let width = (bounds.width - unit * 0.5).min(unit * 12.0);
    let pane = Rect::around([bounds.centre()[0], room.centre()[1]], width, room.height * 0.92);
    screen.draw_pane(pane);
    let mut inside = pane.inset(unit * 0.3, unit * 0.1);
    let style = TextStyle::plain(screen.small_print_size() * 1.2, screen.palette.line);
    screen.canvas.text(&printable(question), inside.cut_top(inside.height * 0.48), style);
    draw_button_row(screen, inside, answers);
}

fn width_of(screen: &mut ScreenPainter, button: &LargeButton, size: f32) -> f32 {
    let key = screen.cap_of(button.action);
    let label =
        screen.canvas.text_width(&button.label, TextStyle::plain(size, screen.palette.text));
    key_cap_width(screen.canvas, &key, size * 1.3) + label + size * 1.7
}

fn draw_button(screen: &mut ScreenPainter, rect: Rect, button: &LargeButton, size: f32) {
    let palette = screen.palette;
    let color = if screen.is_under_pointer(rect) { palette.line } else { palette.frame };
    let panel = Panel::neon(size * 0.6, (size * 0.09).max(1.0), color);
    screen.canvas.panel(rect, panel.filled(palette.ground, 1.0), 1.0);
    let mut inside = rect.inset(size * 0.5, size * 0.1);
    let key = screen.cap_of(button.action);
    let cap_width = key_cap_width(screen.canvas, &key, size * 1.3);
    let cap = Rect::around(inside.cut_left(cap_width).centre(), cap_width, size * 1.3);
    draw_key_cap(screen.canvas, &key, cap, palette.line, 1.0);
    inside.cut_left(size * 0.35);
    screen.canvas.text(&printable(&button.label), inside, TextStyle::plain(size, palette.text));
    screen.targets.insert(0, (rect, ScreenTarget::Button(button.action)));
}
