//! Finds the straight runs through a cell, by walking each step forward and then backward.

use super::walk::{BoardWalker, Connected};
use crate::rules::{Allegiance, Cell, Side, Step};
use rustc_hash::FxHashSet;

#[derive(Default)]
pub struct RunFinder {
    /// The sorted cells of each run that was found. Two steps can give the same cells in two orders.
    known: FxHashSet<(Side, Vec<Cell>)>,
}

impl RunFinder {
    /// Adds to `found` the runs through `cell` that are at least `least` long, and that are new.
    #[inline]
    pub fn find(
        &mut self,
        walker: BoardWalker,
        cell: Cell,
        least: usize,
        found: &mut Vec<Connected>,
    ) {
        let allegiance = walker.allegiance(cell);
        for &step in &walker.rules.connect.steps {
            match allegiance {
                Allegiance::Nobody => return,
                Allegiance::Only(side) => {
                    if let Some(cells) = run(walker, cell, step, side, least) {
                        self.add_once(side, cells, found);
                    }
                }
                Allegiance::Wild => {
                    let mut sides =
                        [step, step.reversed()].map(|way| first_side(walker, cell, way));
                    sides.sort_unstable();
                    for side in sides.into_iter().flatten() {
                        if let Some(cells) = run(walker, cell, step, side, least) {
                            self.add_once(side, cells, found);
                        }
                    }
                }
            }
        }
    }

    fn add_once(&mut self, side: Side, cells: Vec<Cell>, found: &mut Vec<Connected>) {
        let mut sorted = cells.clone();
        sorted.sort_unstable();
        if self.known.insert((side, sorted)) {
            found.push(Connected { side, cells });
        }
    }
}

/// The side of the first cell that is not wild, going one way from a wild cell.
fn first_side(walker: BoardWalker, start: Cell, step: Step) -> Option<Side> {
    let mut cell = start;
    loop {
        cell = walker.step(cell, step).filter(|&next| next != start)?;
        match walker.allegiance(cell) {
            Allegiance::Nobody => return None,
            Allegiance::Only(side) => return Some(side),
            Allegiance::Wild => {}
        }
    }
}

/// The whole run of `side` through `cell`, if it is long enough.
#[inline]
fn run(walker: BoardWalker, cell: Cell, step: Step, side: Side, least: usize) -> Option<Vec<Cell>> {
    let (last, ahead) = walk(walker, cell, step, side);
    let is_ring = step.rows == 0 && walker.step(last, step) == Some(cell);
    let (first, behind) =
        if is_ring { (cell, 0) } else { walk(walker, cell, step.reversed(), side) };
    let length = behind + 1 + ahead;
    if length < least {
        return None;
    }
    let onward = std::iter::successors(Some(first), |&cell| walker.step(cell, step));
    let mut cells: Vec<Cell> = onward.take(length).collect();
    if is_ring {
        // A ring has no end, so it is listed from its leftmost cell, wherever it was entered.
        let leftmost = (0..length).min_by_key(|&index| cells[index])?;
        cells.rotate_left(leftmost);
    }
    Some(cells)
}

/// The furthest cell of `side` in one direction, and how many steps away it is.
#[inline(always)]
fn walk(walker: BoardWalker, start: Cell, step: Step, side: Side) -> (Cell, usize) {
    let mut end = start;
    let mut steps = 0;
    while let Some(next) = walker.step(end, step)
        && walker.allegiance(next).counts_for(side)
        && next != start
    {
        end = next;
        steps += 1;
    }
    (end, steps)
}
