//! Where the selection is in a list, and which part of the list shows.

use crate::app::event::Key;
use crate::render::screens::ROWS;
use std::ops::Range;

#[derive(Clone, Copy, Debug, Default)]
pub struct List {
    pub selected: usize,
    first: usize,
}

impl List {
    pub fn shown(self, count: usize) -> Range<usize> {
        self.first.min(count)..(self.first + ROWS).min(count)
    }

    pub fn select(&mut self, row: usize, count: usize) {
        self.selected = row.min(count.saturating_sub(1));
        self.first = self.first.clamp((self.selected + 1).saturating_sub(ROWS), self.selected);
    }

    /// Only a fresh press wraps, so that a held key or the wheel stops at the end.
    pub fn step(&mut self, key: Key, wraps: bool, count: usize) {
        let (at, last) = (self.selected, count.saturating_sub(1));
        let row = match key {
            Key::Up | Key::BackTab if at == 0 && wraps => last,
            Key::Down | Key::Tab if at == last && wraps => 0,
            Key::Up | Key::BackTab => at.saturating_sub(1),
            Key::Down | Key::Tab => at + 1,
            Key::PageUp => at.saturating_sub(ROWS),
            Key::PageDown => at + ROWS,
            Key::Home => 0,
            Key::End => last,
            _ => at,
        };
        self.select(row, count);
    }

    /// The wheel moves a long list under the pointer, and else the selection.
    pub fn scroll(&mut self, key: Key, count: usize) {
        let before = self.first;
        self.first = match key {
            Key::Up => before.saturating_sub(1),
            _ => (before + 1).min(count.saturating_sub(ROWS)),
        };
        self.step(key, false, count);
    }
}
