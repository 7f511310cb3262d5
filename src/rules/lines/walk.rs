//! Steps over a board, and tells which side each cell counts for.

use crate::rules::{Allegiance, Board, Cell, Ruleset, Side, Step};

#[derive(Clone, Copy)]
pub struct BoardWalker<'a> {
    pub rules: &'a Ruleset,
    pub board: &'a Board,
}

/// Enough connected cells of one side to be reported.
pub struct Connected {
    pub side: Side,
    pub cells: Vec<Cell>,
}

impl BoardWalker<'_> {
    #[inline(always)]
    pub fn allegiance(self, cell: Cell) -> Allegiance {
        self.board.get(cell).map_or(Allegiance::Nobody, |tile| self.rules.allegiance(tile))
    }

    #[inline]
    pub fn step(self, cell: Cell, step: Step) -> Option<Cell> {
        step.beyond(cell, self.board, self.rules.wrap)
    }

    /// The cells that are one step away, forward or backward.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let steps = self.rules.connect.steps.iter().flat_map(|&step| [step, step.reversed()]);
        steps.filter_map(move |step| self.step(cell, step))
    }
}
