//! What every screen draws with: the canvas, the colours, the unit of length and the list of
//! places that can be clicked.

use crate::controls::{Action, Bindings};
use crate::render::options::DisplayOptions;
use crate::render::paint::{Canvas, Panel, Point, Rect};
use crate::render::palette::Palette;

/// A page's width and height in units. It takes the shape that gives it the larger unit.
const LANDSCAPE: [f32; 2] = [14.0, 10.0];
const PORTRAIT: [f32; 2] = [10.0, 17.0];

/// A part of a screen that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenTarget {
    /// A key that is named on screen, which a click stands for.
    Button(Action),
    /// A row, by its index in the whole list.
    Row(usize),
    /// The arrow that steps a row's value back.
    Less(usize),
    /// The value of a row, or the arrow that steps it on.
    More(usize),
    Tab(usize),
    /// A place on the scroll bar, as the row that it stands for.
    Scroll(usize),
    /// A place on the timeline, as the number of moves before it.
    Moment(usize),
}

pub struct ScreenPainter<'a> {
    pub canvas: &'a mut Canvas,
    pub palette: Palette,
    pub options: DisplayOptions,
    pub bindings: &'a Bindings,
    pub pointer: Option<Point>,
    /// Where targets overlap, the first in the list is the one meant.
    pub targets: Vec<(Rect, ScreenTarget)>,
}

impl ScreenPainter<'_> {
    /// What stands on the cap that names an action.
    pub(super) fn cap_of(&self, action: Action) -> String {
        self.bindings.cap(action, self.options.language)
    }

    /// All lengths are in this unit, so that a screen looks the same at every size.
    pub(super) fn unit(&self) -> f32 {
        self.unit_for(self.page_size())
    }

    pub(super) fn is_portrait(&self) -> bool {
        self.unit_for(PORTRAIT) > self.unit_for(LANDSCAPE)
    }

    /// A page's width and height, in units.
    pub(super) fn page_size(&self) -> [f32; 2] {
        if self.is_portrait() { PORTRAIT } else { LANDSCAPE }
    }

    fn unit_for(&self, [width, height]: [f32; 2]) -> f32 {
        let bounds = self.canvas.bounds();
        (bounds.width / width).min(bounds.height / height)
    }

    /// The size of small print. A small window gives it more than its share, to keep it legible.
    pub(super) fn small_print_size(&self) -> f32 {
        const LEGIBLE: f32 = 13.0;
        let size = self.unit() * 0.28;
        size.max(LEGIBLE.min(size * 1.3))
    }

    /// Draws a dark pane with a thin edge, which text reads well on.
    pub(super) fn draw_pane(&mut self, rect: Rect) {
        let unit = self.unit();
        let panel = Panel::outline(unit * 0.22, (unit * 0.02).max(1.0), self.palette.grid);
        self.canvas.panel(rect, panel.filled(self.palette.ground, 0.72), 1.0);
    }

    pub(super) fn is_under_pointer(&self, rect: Rect) -> bool {
        self.pointer.is_some_and(|pointer| rect.contains(pointer))
    }
}
