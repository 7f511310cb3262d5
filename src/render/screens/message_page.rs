//! A page that says one thing, with a box under it for text that is being typed or is to be copied.

use super::page;
use super::painter::ScreenPainter;
use crate::look::printable;
use crate::render::keys::KeyHint;
use crate::render::paint::{Panel, Rect, TextStyle};

pub struct MessagePage<'a> {
    pub title: &'a str,
    pub message: &'a str,
    pub boxed: &'a str,
    /// What is wrong with the text, if anything is.
    pub alert: &'a str,
    pub hints: &'a [KeyHint],
}

pub fn draw_message_page(screen: &mut ScreenPainter, message_page: &MessagePage) {
    let unit = screen.unit();
    let palette = screen.palette;
    let body = page::draw(screen, message_page.title, message_page.hints);
    let mut rest = Rect::around(body.centre(), body.width.min(unit * 11.0), unit * 5.0);
    let style = TextStyle::plain(unit * 0.38, palette.text);
    screen.canvas.text(&printable(message_page.message), rest.cut_top(unit * 1.6), style);
    let field = rest.cut_top(unit * 1.6);
    let panel = Panel::neon(unit * 0.2, (unit * 0.035).max(1.0), palette.frame);
    screen.canvas.panel(field, panel.filled(palette.ground, 0.9), 1.0);
    let inside = field.inset(unit * 0.3, unit * 0.15);
    screen.canvas.text(
        &printable(message_page.boxed),
        inside,
        TextStyle::plain(unit * 0.48, palette.line),
    );
    let alert = TextStyle::plain(screen.small_print_size() * 1.1, palette.error);
    screen.canvas.text(&printable(message_page.alert), rest, alert);
}
