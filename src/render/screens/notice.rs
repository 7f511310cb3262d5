//! A line of news in a lit box.

use super::page;
use super::painter::ScreenPainter;
use crate::look::printable;
use crate::render::paint::{Panel, Rect, TextStyle};

/// Where a notice goes.
#[derive(Clone, Copy)]
pub enum NoticePlace {
    /// It starts at the top of this place, and is no wider. If it is higher, it sticks out above,
    /// since the selector is just below.
    In(Rect),
    /// It covers a page's title.
    OverTitle,
}

pub fn draw_notice(screen: &mut ScreenPainter, text: &str, position: NoticePlace) {
    let unit = screen.unit();
    let palette = screen.palette;
    let bounds = screen.canvas.bounds();
    let text = printable(text);
    let style = TextStyle::plain(screen.small_print_size() * 1.05, palette.text);
    let margin = unit * 0.35;
    let wanted = screen.canvas.text_width(&text, style) + 2.0 * margin;
    let room = if let NoticePlace::In(place) = position { place.width } else { bounds.width };
    let width = wanted.min(room.min(bounds.width - margin));
    let height = style.size * if wanted > width { 3.0 } else { 1.9 };
    let rect = match position {
        NoticePlace::In(place) => {
            let middle = (place.y + height / 2.0).min(place.bottom() - height / 2.0);
            Rect::around([bounds.centre()[0], middle], width, height)
        }
        NoticePlace::OverTitle => {
            let title = page::places(screen).title;
            Rect::around(title.centre(), width.max(unit * 8.0), height.max(unit))
        }
    };
    let panel = Panel::neon(unit * 0.25, (unit * 0.03).max(1.0), palette.frame);
    screen.canvas.panel(rect, panel.filled(palette.ground, 1.0), 1.0);
    screen.canvas.text(&text, rect.inset(margin * 0.9, unit * 0.04), style);
}
