//! A page that is a list to choose from, with or without a card beside it.

use super::card::{ModCard, draw_card};
use super::page;
use super::painter::{ScreenPainter, ScreenTarget};
use crate::look::{Character, printable};
use crate::render::keys::KeyHint;
use crate::render::paint::{
    Align, Beam, Panel, Point, Rect, TextStyle, draw_key_cap, key_cap_width,
};

/// How many rows show at once.
pub const VISIBLE_ROWS: usize = 12;

#[derive(Default)]
pub struct ListRow<'a> {
    pub label: String,
    /// This is shown at the right.
    pub value: String,
    /// Whether the value has an arrow on each side.
    pub adjustable: bool,
    /// Key caps, to be drawn at the right in place of a value.
    pub caps: Vec<String>,
    pub character: Option<&'a Character>,
    pub broken: bool,
}

#[derive(Default)]
pub struct ListPage<'a> {
    pub title: &'a str,
    /// The tabs' names, each with whether it is the open one.
    pub tabs: Vec<(&'a str, bool)>,
    /// The rows that show, the first of which is row `first` of `count`.
    pub rows: Vec<ListRow<'a>>,
    pub first: usize,
    pub count: usize,
    pub selected: usize,
    /// A list whose length changes stays at the top. Any other is centred.
    pub starts_at_top: bool,
    /// This is shown in place of rows, when there are none.
    pub empty: &'a str,
    pub card: Option<ModCard<'a>>,
    /// This is shown under the list.
    pub note: String,
    /// Something to answer or to notice, which is shown brightly in place of the note.
    pub alert: String,
    pub hints: Vec<KeyHint>,
}

pub fn draw_list_page(screen: &mut ScreenPainter, list_page: &ListPage) {
    let unit = screen.unit();
    let palette = screen.palette;
    let mut body = page::draw(screen, list_page.title, &list_page.hints);
    let faint =
        TextStyle::plain(screen.small_print_size(), palette.text).faded(palette.faint(0.75));
    let mut note = body.cut_bottom(unit * 0.7);
    let mut list = body;
    let mut step = unit * 0.95;
    match &list_page.card {
        Some(card) => {
            let share = if matches!(card, ModCard::Table { .. }) { 0.64 } else { 0.46 };
            let card_place = page::cut_card(screen, &mut list, share, unit * 0.45);
            draw_card(screen, card_place, card);
        }
        None => list = Rect::around(body.centre(), unit * 9.0, body.height),
    }
    if !list_page.tabs.is_empty() {
        draw_tabs(screen, list.cut_top(unit * 0.75), &list_page.tabs);
    }
    if list_page.count == 0 {
        screen.canvas.text(list_page.empty, list.inset(unit * 0.3, 0.0), faint);
    }
    if !list_page.starts_at_top {
        step = step.min(list.height / list_page.rows.len() as f32);
        list = Rect::around(list.centre(), list.width, step * list_page.rows.len() as f32);
    } else {
        step = list.height / VISIBLE_ROWS as f32;
    }
    if list_page.card.is_none() {
        note.y = note.y.min(list.bottom() + unit * 0.3);
    }
    if list_page.alert.is_empty() {
        screen.canvas.text(&printable(&list_page.note), note, faint);
    } else {
        screen.canvas.text(
            &list_page.alert,
            note,
            TextStyle::plain(faint.size * 1.2, palette.line),
        );
    }
    if list_page.count > VISIBLE_ROWS {
        draw_scroll_bar(screen, Rect { x: list.right(), width: unit * 0.45, ..list }, list_page);
    }
    for (index, row) in (list_page.first..).zip(&list_page.rows) {
        draw_row(screen, list.cut_top(step), row, index, index == list_page.selected);
    }
}

fn draw_tabs(screen: &mut ScreenPainter, mut strip: Rect, tabs: &[(&str, bool)]) {
    let unit = screen.unit();
    let palette = screen.palette;
    let width = strip.width / tabs.len() as f32;
    for (index, &(name, open)) in tabs.iter().enumerate() {
        let place = strip.cut_left(width);
        let mut label = place.inset(unit * 0.15, 0.0);
        let under = label.cut_bottom(unit * 0.2).y;
        let opacity = if open || screen.is_under_pointer(place) { 1.0 } else { palette.faint(0.5) };
        screen.canvas.text(name, label, TextStyle::plain(unit * 0.33, palette.text).faded(opacity));
        let color = if open { palette.line } else { palette.grid };
        let beam = Beam::line([label.x, under], [label.right(), under], unit * 0.03, color);
        screen.canvas.beam(if open { beam } else { beam.unlit() }, 1.0);
        screen.targets.push((place, ScreenTarget::Tab(index)));
    }
}

fn draw_row(screen: &mut ScreenPainter, place: Rect, row: &ListRow, index: usize, selected: bool) {
    let unit = screen.unit();
    let palette = screen.palette;
    let button = place.inset(0.0, unit * 0.05);
    if selected {
        let panel = Panel::neon(unit * 0.2, (unit * 0.035).max(1.0), palette.frame);
        screen.canvas.panel(button, panel.filled(palette.frame, 0.16), 1.0);
    }
    let mut inside = button.inset(unit * 0.28, unit * 0.03);
    let mut color = if row.broken { palette.error } else { palette.text };
    if let Some(character) = row.character {
        color = palette.legible(character.color);
        let sprite = screen.canvas.skin_sprite(&character.skin, color, inside.height * 0.75);
        screen.canvas.stamp(&sprite, inside.cut_left(inside.height * 0.8).centre(), 1.0);
        inside.cut_left(unit * 0.22);
    }
    let opacity = if selected { 1.0 } else { palette.faint(0.72) };
    let size = (place.height * 0.58).min(unit * 0.38);
    if row.adjustable {
        let mut value = inside.cut_right(inside.width * 0.54);
        let whole = value;
        let less = value.cut_left(unit * 0.36);
        let more = value.cut_right(unit * 0.36);
        draw_chevron(screen, less.centre(), -1.0, opacity);
        draw_chevron(screen, more.centre(), 1.0, opacity);
        let style = TextStyle::plain(size * 0.92, palette.line).faded(opacity);
        screen.canvas.text(&row.value, value, style);
        screen.targets.push((less.inset(-unit * 0.2, 0.0), ScreenTarget::Less(index)));
        screen.targets.push((whole, ScreenTarget::More(index)));
    } else if !row.value.is_empty() {
        let style = TextStyle::plain(screen.small_print_size() * 0.9, palette.text)
            .faded(palette.faint(0.75));
        let width = screen.canvas.text_width(&row.value, style).min(inside.width * 0.55);
        let style = style.aligned(Align::End, Align::Centre);
        screen.canvas.text(&row.value, inside.cut_right(width), style);
        inside.cut_right(unit * 0.15);
    }
    for name in row.caps.iter().rev() {
        let height = size * 1.2;
        let width = key_cap_width(screen.canvas, name, height);
        let cap = Rect::around(inside.cut_right(width).centre(), width, height);
        draw_key_cap(screen.canvas, name, cap, palette.line, opacity);
        inside.cut_right(unit * 0.1);
    }
    let style = TextStyle { lit: selected, ..TextStyle::plain(size, color).faded(opacity) };
    let line = Rect::around(inside.centre(), inside.width, size * 1.35);
    screen.canvas.text(&printable(&row.label), line, style.aligned(Align::Start, Align::Centre));
    screen.targets.push((place, ScreenTarget::Row(index)));
}

fn draw_chevron(screen: &mut ScreenPainter, [x, y]: Point, direction: f32, opacity: f32) {
    let unit = screen.unit();
    let reach = unit * 0.12;
    let width = (unit * 0.035).max(1.0);
    for rise in [-reach, reach] {
        let from = [x - direction * reach / 2.0, y + rise];
        let tip = [x + direction * reach / 2.0, y];
        screen.canvas.beam(Beam::line(from, tip, width, screen.palette.line).unlit(), opacity);
    }
}

fn draw_scroll_bar(screen: &mut ScreenPainter, strip: Rect, list_page: &ListPage) {
    const STOPS: usize = 48;
    let unit = screen.unit();
    let palette = screen.palette;
    let x = strip.centre()[0];
    let width = unit * 0.06;
    let track = strip.inset(0.0, unit * 0.12);
    let length = (track.height * VISIBLE_ROWS as f32 / list_page.count as f32).max(unit * 0.3);
    let along = list_page.first as f32 / (list_page.count - VISIBLE_ROWS) as f32;
    let top = track.y + (track.height - length) * along;
    let rail = Beam::line([x, track.y], [x, track.bottom()], width / 2.0, palette.grid);
    screen.canvas.beam(rail.unlit(), 1.0);
    screen.canvas.beam(Beam::line([x, top], [x, top + length], width, palette.frame), 1.0);
    let mut rest = strip;
    for stop in 0..STOPS {
        let row = stop * (list_page.count - 1) / (STOPS - 1);
        screen.targets.push((rest.cut_top(strip.height / STOPS as f32), ScreenTarget::Scroll(row)));
    }
}
