//! Finds the groups that a cell is in, by spreading out from it.
//!
//! A cell that is not wild is in one group only, and is visited once however many of that group's
//! cells have changed. A wild cell is visited once more for each group that it joins.

use super::walk::{BoardWalker, Connected};
use crate::rules::cell_bitmap::CellBitmap;
use crate::rules::{Allegiance, Cell, Side};

pub struct GroupFinder {
    /// The cells whose groups have all been found.
    done: CellBitmap,
}

impl GroupFinder {
    pub fn new() -> Self {
        Self { done: CellBitmap::EMPTY }
    }

    /// Adds to `found` the groups of `cell` that have at least `least` cells, and that are new.
    pub fn find(
        &mut self,
        walker: BoardWalker,
        cell: Cell,
        least: usize,
        found: &mut Vec<Connected>,
    ) {
        match walker.allegiance(cell) {
            Allegiance::Nobody => {}
            Allegiance::Only(side) => self.find_group(walker, cell, side, least, found),
            Allegiance::Wild => {
                for (side, neighbour) in self.sides_around_wild_cells(walker, cell) {
                    self.find_group(walker, neighbour, side, least, found);
                }
            }
        }
    }

    /// `start` is not wild.
    fn find_group(
        &mut self,
        walker: BoardWalker,
        start: Cell,
        side: Side,
        least: usize,
        found: &mut Vec<Connected>,
    ) {
        if self.done.contains(start) {
            return;
        }
        let mut group = spread(walker, start, |cell| walker.allegiance(cell).counts_for(side));
        let cells: Vec<Cell> = group.drain().collect();
        for &cell in &cells {
            if walker.allegiance(cell) != Allegiance::Wild {
                self.done.insert(cell);
            }
        }
        if cells.len() >= least {
            found.push(Connected { side, cells });
        }
    }

    /// The cells that touch the patch of wild cells around `start`, in the order of their sides.
    fn sides_around_wild_cells(&mut self, walker: BoardWalker, start: Cell) -> Vec<(Side, Cell)> {
        let mut touching = Vec::new();
        if self.done.contains(start) {
            return touching;
        }
        let mut patch = spread(walker, start, |cell| walker.allegiance(cell) == Allegiance::Wild);
        for wild in patch.drain() {
            self.done.insert(wild);
            for neighbour in walker.neighbours(wild) {
                if let Allegiance::Only(side) = walker.allegiance(neighbour) {
                    touching.push((side, neighbour));
                }
            }
        }
        touching.sort_unstable();
        touching
    }
}

/// `start`, and every cell that can be reached from it through cells that `belongs` accepts.
fn spread(walker: BoardWalker, start: Cell, belongs: impl Fn(Cell) -> bool) -> CellBitmap {
    let mut reached = CellBitmap::EMPTY;
    reached.insert(start);
    let mut pending = smallvec::SmallVec::<[Cell; 32]>::from_slice(&[start]);
    while let Some(cell) = pending.pop() {
        for neighbour in walker.neighbours(cell) {
            if belongs(neighbour) && reached.insert(neighbour) {
                pending.push(neighbour);
            }
        }
    }
    reached
}
