//! A key of the keyboard, drawn as a rounded box with its name in it.

use super::beam::Beam;
use super::canvas::Canvas;
use super::panel::Panel;
use super::pixel::WHITE;
use super::text_style::TextStyle;
use crate::look::Color;
use crate::render::geometry::{Point, Rect};

/// The size of a key's name, for a cap 1 high.
const NAME_SIZE: f32 = 0.56;
/// Below this many pixels the strokes of a letter run together, and alone it cannot be guessed.
const LEGIBLE_LETTER: f32 = 11.0;

/// The width that a key's cap needs at this height.
pub fn key_cap_width(canvas: &mut Canvas, key: &str, height: f32) -> f32 {
    let name_width = match arrow_direction(key) {
        Some(_) => 0.0,
        None => canvas.text_width_in_ems(key, TextStyle::plain(height, WHITE)) * NAME_SIZE,
    };
    (height * (name_width + 0.5).max(1.0)).round()
}

/// The names `←`, `→`, `↑` and `↓` are drawn as arrows.
pub fn draw_key_cap(canvas: &mut Canvas, key: &str, rect: Rect, color: Color, opacity: f32) {
    let height = rect.height;
    let line_width = (height / 22.0).max(1.0);
    let cap = Panel::outline(height * 0.24, line_width, color).filled(color, 0.14);
    canvas.panel(rect, cap, opacity * 0.7);
    let Some([right, down]) = arrow_direction(key) else {
        let least = if key.chars().count() == 1 { LEGIBLE_LETTER.min(height * 0.8) } else { 0.0 };
        let size = (height * NAME_SIZE).max(least);
        canvas.text(key, rect, TextStyle::plain(size, color).faded(opacity));
        return;
    };
    let [x, y] = rect.centre();
    let at = |along: f32, aside: f32| {
        [x + height * (along * right - aside * down), y + height * (along * down + aside * right)]
    };
    let tip = at(0.24, 0.0);
    for from in [at(-0.24, 0.0), at(0.05, 0.18), at(0.05, -0.18)] {
        canvas.beam(Beam::line(from, tip, line_width * 1.4, color).unlit(), opacity);
    }
}

fn arrow_direction(key: &str) -> Option<Point> {
    match key {
        "←" => Some([-1.0, 0.0]),
        "→" => Some([1.0, 0.0]),
        "↑" => Some([0.0, -1.0]),
        "↓" => Some([0.0, 1.0]),
        _ => None,
    }
}
