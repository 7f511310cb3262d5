//! What all the menu's pages share: the scenery, a title at the top and the keys at the bottom.

use super::painter::{ScreenPainter, ScreenTarget};
use crate::render::keys::{KeyHint, draw_key_bar};
use crate::render::match_painter::draw_backdrop;
use crate::render::paint::{Rect, TextStyle};

pub struct PagePlaces {
    pub title: Rect,
    /// All that is under the title.
    pub body: Rect,
}

pub fn places(screen: &ScreenPainter) -> PagePlaces {
    let unit = screen.unit();
    let bounds = screen.canvas.bounds();
    let [width, height] = screen.page_size();
    let width = (bounds.width - unit * 0.8).min(unit * width);
    let mut body = Rect::around(bounds.centre(), width, unit * (height - 0.3));
    let title = body.cut_top(unit * 1.35);
    PagePlaces { title, body }
}

/// Draws the scenery, the title and the keys, and returns the room between the last two.
pub fn draw(screen: &mut ScreenPainter, title: &str, hints: &[KeyHint]) -> Rect {
    let unit = screen.unit();
    let palette = screen.palette;
    draw_backdrop(screen.canvas, &palette);
    screen.canvas.fill(screen.canvas.bounds(), palette.ground, 0.45);
    screen.canvas.end_backdrop();
    let mut places = places(screen);
    screen.canvas.text(title, places.title, TextStyle::neon(unit * 0.68, palette.line));
    let key_bar = places.body.cut_bottom(unit * 0.85);
    let cap_height = screen.small_print_size() * 1.45;
    let language = screen.options.language;
    let cap_of = |action| screen.bindings.cap(action, language);
    let buttons =
        draw_key_bar(screen.canvas, key_bar, cap_height, hints, &palette, cap_of, screen.pointer);
    screen
        .targets
        .extend(buttons.into_iter().map(|(rect, action)| (rect, ScreenTarget::Button(action))));
    places.body
}

/// Takes a card's room from `page`, and a gap beside it. The card gets `share` of the width at the
/// right, or in a portrait window about half of the height at the bottom.
pub fn cut_card(screen: &ScreenPainter, page: &mut Rect, share: f32, gap: f32) -> Rect {
    if screen.is_portrait() {
        let card = page.cut_bottom(page.height * 0.47);
        page.cut_bottom(gap);
        card
    } else {
        let card = page.cut_right(page.width * share);
        page.cut_right(gap);
        card
    }
}
