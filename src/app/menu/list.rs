//! Where the selection is in a list, and which part of the list shows.

use crate::app::event::WheelTurn;
use crate::controls::Action;
use crate::render::screens::VISIBLE_ROWS;
use std::ops::Range;

#[derive(Clone, Copy, Debug, Default)]
pub struct ListCursor {
    selected: usize,
    first_shown: usize,
}

impl ListCursor {
    pub fn selected(self) -> usize {
        self.selected
    }

    /// The rows that show, of a list of `count`.
    pub fn shown(self, count: usize) -> Range<usize> {
        self.first_shown.min(count)..(self.first_shown + VISIBLE_ROWS).min(count)
    }

    /// The selected row and then the others that show, which is the order in which they matter.
    pub fn by_importance(self, count: usize) -> impl Iterator<Item = usize> {
        std::iter::once(self.selected).chain(self.shown(count))
    }

    pub fn select(&mut self, row: usize, count: usize) {
        self.selected = row.min(count.saturating_sub(1));
        let lowest_first = (self.selected + 1).saturating_sub(VISIBLE_ROWS);
        let highest_first = self.selected.min(count.saturating_sub(VISIBLE_ROWS));
        self.first_shown = self.first_shown.clamp(lowest_first, highest_first);
    }

    /// Only a fresh press `wraps`, so that a held key or the wheel stops at the end.
    pub fn step(&mut self, action: Action, wraps: bool, count: usize) {
        let last = count.saturating_sub(1);
        let row = match action {
            Action::PreviousRow if self.selected == 0 && wraps => last,
            Action::NextRow if self.selected == last && wraps => 0,
            Action::PreviousRow => self.selected.saturating_sub(1),
            Action::NextRow => self.selected + 1,
            Action::PreviousPage => self.selected.saturating_sub(VISIBLE_ROWS),
            Action::NextPage => self.selected + VISIBLE_ROWS,
            Action::FirstRow => 0,
            Action::LastRow => last,
            _ => self.selected,
        };
        self.select(row, count);
    }

    /// The wheel moves the selection, and a long list along with it.
    pub fn scroll(&mut self, turn: WheelTurn, count: usize) {
        match turn {
            WheelTurn::Up => {
                self.first_shown = self.first_shown.saturating_sub(1);
                self.step(Action::PreviousRow, false, count);
            }
            WheelTurn::Down => {
                self.first_shown = (self.first_shown + 1).min(count.saturating_sub(VISIBLE_ROWS));
                self.step(Action::NextRow, false, count);
            }
        }
    }
}
