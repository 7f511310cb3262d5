//! A line in a lit box: news, or an offer with its key.

use super::page;
use super::painter::{ScreenPainter, ScreenTarget};
use crate::controls::Action;
use crate::look::printable;
use crate::render::paint::{Panel, Rect, TextStyle, draw_key_cap, key_cap_width};

/// Where a notice goes.
#[derive(Clone, Copy)]
pub enum NoticePlace {
    /// It starts at the top of this place, and is no wider.
    From(Rect),
    /// It is centred at this height.
    Across(f32),
    /// It covers a page's title.
    OverTitle,
}

/// An offer shows the key that accepts it, and can be clicked.
pub fn draw_notice(screen: &mut ScreenPainter, text: &str, position: NoticePlace, is_offer: bool) {
    let unit = screen.unit();
    let palette = screen.palette;
    let bounds = screen.canvas.bounds();
    let text = printable(text);
    let key = &screen.cap_of(Action::Continue);
    let style = TextStyle::plain(screen.small_print_size() * 1.05, palette.text);
    let side = style.size * 1.35;
    let margin = unit * 0.35;
    let cap = if is_offer { key_cap_width(screen.canvas, key, side) } else { 0.0 };
    let wanted = screen.canvas.text_width(&text, style) + cap * 1.25 + 2.0 * margin;
    let room = if let NoticePlace::From(place) = position { place.width } else { bounds.width };
    let width = wanted.min(room.min(bounds.width - margin));
    let height = style.size * if wanted > width { 3.0 } else { 2.1 };
    let around = |y: f32| Rect::around([bounds.centre()[0], y], width, height);
    let rect = match position {
        NoticePlace::From(place) => around(place.y + height / 2.0),
        NoticePlace::Across(middle) => around(middle),
        NoticePlace::OverTitle => {
            let title = page::places(screen).title;
            Rect::around(title.centre(), width.max(unit * 8.0), height.max(unit))
        }
    };
    let color =
        if is_offer && screen.is_under_pointer(rect) { palette.line } else { palette.frame };
    let panel = Panel::neon(unit * 0.25, (unit * 0.03).max(1.0), color);
    screen.canvas.panel(rect, panel.filled(palette.ground, 1.0), 1.0);
    let mut inside = rect.inset(margin * 0.9, unit * 0.04);
    if is_offer {
        let place = Rect::around(inside.cut_left(cap).centre(), cap, side);
        draw_key_cap(screen.canvas, key, place, palette.line, 1.0);
        inside.cut_left(cap * 0.25);
        screen.targets.insert(0, (rect, ScreenTarget::Button(Action::Continue)));
    }
    screen.canvas.text(&text, inside, style);
}
