//! A page that is a list to choose from, with or without a card beside it.

use super::{Card, Screen, Spot};
use crate::look::{Character, printable};
use crate::render::KeyHint;
use crate::render::paint::{Align, Beam, Panel, Point, Rect, Style};

/// How many rows show at once.
pub const ROWS: usize = 10;

#[derive(Default)]
pub struct Row<'a> {
    pub label: String,
    /// At the right.
    pub value: String,
    /// The value has an arrow on each side.
    pub adjustable: bool,
    pub character: Option<&'a Character>,
    pub broken: bool,
}

#[derive(Default)]
pub struct Sheet<'a> {
    pub title: &'a str,
    /// Their names, each with whether it is the open one.
    pub tabs: Vec<(&'a str, bool)>,
    /// The rows that show, the first of which is row `first` of `count`.
    pub rows: Vec<Row<'a>>,
    pub first: usize,
    pub count: usize,
    pub selected: usize,
    /// In place of rows, when there are none.
    pub empty: &'a str,
    pub card: Option<Card<'a>>,
    /// Under the list.
    pub note: String,
    pub hints: Vec<KeyHint>,
}

impl Screen<'_> {
    pub fn sheet(&mut self, sheet: &Sheet) {
        let (unit, palette) = (self.unit(), self.palette);
        let mut page = self.page(sheet.title, &sheet.hints);
        let faint = Style::plain(self.print(), palette.text).faded(palette.faint(0.75));
        let mut note = page.cut_bottom(unit * 0.7);
        let mut list = page;
        let mut step = unit * 0.95;
        match &sheet.card {
            Some(card) => self.card(self.cut_card(&mut list, 0.5, unit * 0.45), card),
            None => list = Rect::around(page.centre(), unit * 9.0, page.height),
        }
        if !sheet.tabs.is_empty() {
            self.tabs(list.cut_top(unit * 0.75), &sheet.tabs);
        }
        if sheet.count == 0 {
            self.canvas.text(sheet.empty, list.inset(unit * 0.3, 0.0), faint);
        }
        if sheet.tabs.is_empty() {
            step = step.min(list.height / sheet.rows.len() as f32);
            list = Rect::around(list.centre(), list.width, step * sheet.rows.len() as f32);
        } else {
            step = list.height / ROWS as f32;
        }
        if sheet.card.is_none() {
            note.y = note.y.min(list.bottom() + unit * 0.3);
        }
        self.canvas.text(&printable(&sheet.note), note, faint);
        if sheet.count > ROWS {
            self.scroll_bar(Rect { x: list.right(), width: unit * 0.45, ..list }, sheet);
        }
        for (index, row) in (sheet.first..).zip(&sheet.rows) {
            self.row(list.cut_top(step), row, index, index == sheet.selected);
        }
    }

    fn tabs(&mut self, mut strip: Rect, tabs: &[(&str, bool)]) {
        let (unit, palette) = (self.unit(), self.palette);
        let width = strip.width / tabs.len() as f32;
        for (index, &(name, open)) in tabs.iter().enumerate() {
            let place = strip.cut_left(width);
            let mut label = place.inset(unit * 0.15, 0.0);
            let under = label.cut_bottom(unit * 0.2).y;
            let opacity = if open || self.is_pointed(place) { 1.0 } else { palette.faint(0.5) };
            self.canvas.text(name, label, Style::plain(unit * 0.33, palette.text).faded(opacity));
            let color = if open { palette.line } else { palette.grid };
            let beam = Beam::line([label.x, under], [label.right(), under], unit * 0.03, color);
            self.canvas.beam(if open { beam } else { beam.unlit() }, 1.0);
            self.spots.push((place, Spot::Tab(index)));
        }
    }

    fn row(&mut self, place: Rect, row: &Row, index: usize, selected: bool) {
        let (unit, palette) = (self.unit(), self.palette);
        let button = place.inset(0.0, unit * 0.05);
        if selected {
            let panel = Panel::neon(unit * 0.2, (unit * 0.035).max(1.0), palette.frame);
            self.canvas.panel(button, panel.filled(palette.frame, 0.16), 1.0);
        }
        let mut inside = button.inset(unit * 0.28, unit * 0.03);
        let mut color = if row.broken { palette.alarm } else { palette.text };
        if let Some(character) = row.character {
            color = palette.ink(character.color);
            let stamp = self.canvas.still(&character.skin, color, inside.height * 0.75);
            self.canvas.stamp(&stamp, inside.cut_left(inside.height * 0.8).centre(), 1.0);
            inside.cut_left(unit * 0.22);
        }
        let opacity = if selected { 1.0 } else { palette.faint(0.72) };
        let size = (inside.height * 0.58).min(unit * 0.4);
        if row.adjustable {
            let mut value = inside.cut_right(inside.width * 0.5);
            let [less, more] = [value.cut_left(unit * 0.5), value.cut_right(unit * 0.5)];
            self.chevron(less.centre(), -1.0, opacity);
            self.chevron(more.centre(), 1.0, opacity);
            let style = Style::plain(size * 0.92, palette.line).faded(opacity);
            self.canvas.text(&row.value, value, style);
            self.spots.push((less.inset(-unit * 0.2, 0.0), Spot::Less(index)));
        } else if !row.value.is_empty() {
            let style = Style::plain(self.print() * 0.9, palette.text).faded(palette.faint(0.65));
            let width = self.canvas.text_width(&row.value, style).min(inside.width * 0.45);
            let style = style.aligned(Align::End, Align::Centre);
            self.canvas.text(&row.value, inside.cut_right(width), style);
            inside.cut_right(unit * 0.15);
        }
        let style = Style { lit: selected, ..Style::plain(size, color).faded(opacity) };
        let line = Rect::around(inside.centre(), inside.width, size * 1.35);
        self.canvas.text(&printable(&row.label), line, style.aligned(Align::Start, Align::Centre));
        self.spots.push((place, Spot::Row(index)));
    }

    fn chevron(&mut self, [x, y]: Point, way: f32, opacity: f32) {
        let unit = self.unit();
        let (reach, width) = (unit * 0.12, (unit * 0.035).max(1.0));
        for rise in [-reach, reach] {
            let (from, tip) = ([x - way * reach / 2.0, y + rise], [x + way * reach / 2.0, y]);
            self.canvas.beam(Beam::line(from, tip, width, self.palette.line).unlit(), opacity);
        }
    }

    fn scroll_bar(&mut self, strip: Rect, sheet: &Sheet) {
        const STOPS: usize = 48;
        let (unit, palette) = (self.unit(), self.palette);
        let (x, width) = (strip.centre()[0], unit * 0.06);
        let track = strip.inset(0.0, unit * 0.12);
        let length = (track.height * ROWS as f32 / sheet.count as f32).max(unit * 0.3);
        let along = sheet.first as f32 / (sheet.count - ROWS) as f32;
        let top = track.y + (track.height - length) * along;
        let rail = Beam::line([x, track.y], [x, track.bottom()], width / 2.0, palette.grid);
        self.canvas.beam(rail.unlit(), 1.0);
        self.canvas.beam(Beam::line([x, top], [x, top + length], width, palette.frame), 1.0);
        let mut rest = strip;
        for stop in 0..STOPS {
            let row = stop * (sheet.count - 1) / (STOPS - 1);
            self.spots.push((rest.cut_top(strip.height / STOPS as f32), Spot::Scroll(row)));
        }
    }
}
