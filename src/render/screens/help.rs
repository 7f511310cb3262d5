//! The page of rules and controls.

use super::card::{ModCard, draw_card};
use super::page;
use super::painter::ScreenPainter;
use crate::render::keys::KeyHint;
use crate::render::paint::{Align, Rect, TextStyle, draw_key_cap, key_cap_width};

/// Some keys, as what stands on their caps, and what they do.
pub struct HelpLine {
    pub caps: Vec<String>,
    pub meaning: &'static str,
}

pub fn draw_help(
    screen: &mut ScreenPainter,
    title: &str,
    lines: &[HelpLine],
    card: &ModCard,
    hints: &[KeyHint],
) {
    let unit = screen.unit();
    let palette = screen.palette;
    let mut body = page::draw(screen, title, hints).inset(0.0, unit * 0.1);
    // The rules come first, whichever way the page is read.
    let card_place = if screen.is_portrait() {
        body.cut_top(body.height * 0.42)
    } else {
        body.cut_left(body.width * 0.44)
    };
    if screen.is_portrait() {
        body.cut_top(unit * 0.3)
    } else {
        body.cut_left(unit * 0.3)
    };
    draw_card(screen, card_place, card);
    screen.draw_pane(body);
    let mut list = body.inset(unit * 0.25, unit * 0.15);
    let step = list.height / lines.len() as f32;
    let style = TextStyle::plain(screen.small_print_size(), palette.text)
        .aligned(Align::Start, Align::Centre);
    let cap_height = (style.size * 1.4).min(step * 0.88);
    let gap = unit * 0.08;
    // The meanings line up to the right of the longest keys that the player has chosen.
    let mut caps_width = unit * 1.5;
    for line in lines {
        let widths =
            line.caps.iter().map(|cap| key_cap_width(screen.canvas, cap, cap_height) + gap);
        caps_width = caps_width.max(widths.sum::<f32>() + gap);
    }
    for line in lines {
        let mut row = list.cut_top(step);
        let mut caps = row.cut_left(caps_width);
        for name in &line.caps {
            let width = key_cap_width(screen.canvas, name, cap_height);
            let cap = Rect::around(caps.cut_left(width).centre(), width, cap_height);
            draw_key_cap(screen.canvas, name, cap, palette.line, 1.0);
            caps.cut_left(gap);
        }
        screen.canvas.text(line.meaning, row, style);
    }
}
