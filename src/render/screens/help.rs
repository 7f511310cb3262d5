//! The page of rules and controls.

use super::card::{ModCard, draw_card};
use super::page;
use super::painter::ScreenPainter;
use crate::render::keys::KeyHint;
use crate::render::paint::{Align, Rect, TextStyle, draw_key_cap, key_cap_width};

/// Each control is the names of its keys, and what they do.
pub fn draw_help(
    screen: &mut ScreenPainter,
    title: &str,
    controls: &[(Vec<&str>, &str)],
    card: &ModCard,
    hints: &[KeyHint],
) {
    let unit = screen.unit();
    let palette = screen.palette;
    let mut body = page::draw(screen, title, hints).inset(0.0, unit * 0.1);
    let card_place = page::cut_card(screen, &mut body, 0.4, unit * 0.3);
    draw_card(screen, card_place, card);
    screen.draw_pane(body);
    let mut list = body.inset(unit * 0.25, unit * 0.15);
    let step = list.height / controls.len() as f32;
    let style = TextStyle::plain(screen.small_print_size(), palette.text)
        .aligned(Align::Start, Align::Centre);
    for (keys, meaning) in controls {
        let mut row = list.cut_top(step);
        let mut caps = row.cut_left(unit * 1.5);
        let height = style.size * 1.4;
        for key in keys {
            let width = key_cap_width(screen.canvas, key, height);
            let cap = Rect::around(caps.cut_left(width).centre(), width, height);
            draw_key_cap(screen.canvas, key, cap, palette.line, 1.0);
            caps.cut_left(unit * 0.08);
        }
        screen.canvas.text(meaning, row, style);
    }
}
