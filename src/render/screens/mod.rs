//! What sits above or beside the match: menus, help, the timeline, errors and notices.
//!
//! Each takes plain data, already translated, and notes in a [`Screen`] where it can be clicked.

mod card;
mod fault;
mod help;
mod notice;
mod sheet;
mod timeline;

pub use card::Card;
pub use notice::Hung;
pub use sheet::{ROWS, Row, Sheet};
pub use timeline::{Curve, Timeline};

use super::paint::{Canvas, Panel, Point, Rect, Style};
use super::{Key, KeyHint, Options, Palette, backdrop, key_hints};

/// A page's width and height in units. It takes the shape that gives it the larger unit.
const LANDSCAPE: [f32; 2] = [14.0, 10.0];
const PORTRAIT: [f32; 2] = [10.0, 17.0];

/// What a click can land on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Key(Key),
    /// Counted in the whole list.
    Row(usize),
    /// The arrow that steps a row's value back.
    Less(usize),
    Tab(usize),
    /// A place on the scroll bar, as the row that it stands for.
    Scroll(usize),
    /// The position after so many moves.
    Moment(usize),
}

/// One frame's screens, being drawn.
pub struct Screen<'a> {
    pub canvas: &'a mut Canvas,
    pub palette: Palette,
    pub options: Options,
    pub pointer: Option<Point>,
    /// The first that holds a point is the one meant.
    pub spots: Vec<(Rect, Spot)>,
}

impl Screen<'_> {
    /// All lengths are in this, so that a screen is the same at every size.
    fn unit(&self) -> f32 {
        self.unit_for(LANDSCAPE).max(self.unit_for(PORTRAIT))
    }

    fn unit_for(&self, [width, height]: [f32; 2]) -> f32 {
        let bounds = self.canvas.bounds();
        (bounds.width / width).min(bounds.height / height)
    }

    fn is_portrait(&self) -> bool {
        self.unit_for(PORTRAIT) > self.unit_for(LANDSCAPE)
    }

    /// Takes a card's room from `page`, with a gap: this share at the right, or else at the bottom.
    fn cut_card(&self, page: &mut Rect, share: f32, gap: f32) -> Rect {
        let cut = if self.is_portrait() { Rect::cut_bottom } else { Rect::cut_right };
        let length = if self.is_portrait() { page.height * 0.47 } else { page.width * share };
        let card = cut(page, length);
        cut(page, gap);
        card
    }

    /// The size of small print, which a small window gives more than its share.
    fn print(&self) -> f32 {
        const LEGIBLE: f32 = 13.0;
        let size = self.unit() * 0.28;
        size.max(LEGIBLE.min(size * 1.3))
    }

    /// A page's title, and all that is under it.
    fn page_places(&self) -> [Rect; 2] {
        let (unit, bounds) = (self.unit(), self.canvas.bounds());
        let [width, height] = if self.is_portrait() { PORTRAIT } else { LANDSCAPE };
        let width = (bounds.width - unit * 0.8).min(unit * width);
        let mut page = Rect::around(bounds.centre(), width, unit * (height - 0.3));
        [page.cut_top(unit * 1.35), page]
    }

    /// Draws the scenery, a title and the keys, and gives the room between them.
    fn page(&mut self, title: &str, hints: &[KeyHint]) -> Rect {
        let (unit, bounds) = (self.unit(), self.canvas.bounds());
        backdrop(self.canvas, &self.palette);
        self.canvas.fill(bounds, self.palette.ground, 0.45);
        self.canvas.bake();
        let [heading, mut page] = self.page_places();
        let style = Style::neon(unit * 0.68, self.palette.line);
        self.canvas.text(title, heading, style);
        let (strip, language) = (page.cut_bottom(unit * 0.85), self.options.language);
        let cap = self.print() * 1.45;
        let keys = key_hints(self.canvas, strip, cap, hints, &self.palette, language, self.pointer);
        self.spots.extend(keys.into_iter().map(|(rect, key)| (rect, Spot::Key(key))));
        page
    }

    /// A dark pane with a thin edge, which text reads well on.
    fn pane(&mut self, rect: Rect) {
        let (unit, palette) = (self.unit(), self.palette);
        let panel = Panel::outline(unit * 0.22, (unit * 0.02).max(1.0), palette.grid);
        self.canvas.panel(rect, panel.filled(palette.ground, 0.72), 1.0);
    }

    fn is_pointed(&self, rect: Rect) -> bool {
        self.pointer.is_some_and(|pointer| rect.contains(pointer))
    }
}
