//! Tells in a few operations that a cell is in no line, which is true of nearly every move.
//!
//! On a board of up to 128 cells, a side's cells are one number with a bit for each. So is each
//! window, which is a run of cells as long as a line. A cell can only be in a line if its side fills
//! one of the windows through it.

use crate::rules::{Board, Cell, ConnectBy, ConnectShape, Owner, Ruleset};

pub struct LineMasks {
    /// For each cell, the windows that run through it.
    through: Vec<Vec<u128>>,
}

impl LineMasks {
    /// `None` if the board is too large, or if lines are not simply runs of one side's cells.
    pub fn new(rules: &Ruleset) -> Option<Self> {
        let board = &rules.layout;
        let is_simple = rules.kinds.is_empty()
            && rules.connect.shape == ConnectShape::Line
            && board.tiles().len() <= u128::BITS as usize;
        let length = rules.win_length.filter(|_| is_simple)?;
        let mut through = vec![Vec::new(); board.tiles().len()];
        rules.for_each_window(length.into(), |window| {
            let mask = window.iter().fold(0, |mask, &cell| mask | 1 << board.index(cell));
            for &cell in window {
                through[board.index(cell)].push(mask);
            }
        });
        Some(Self { through })
    }

    #[inline]
    pub fn may_be_in_line(&self, rules: &Ruleset, board: &Board, cell: Cell) -> bool {
        let Some(Owner::Player(player)) = board.owner(cell) else { return false };
        let own = match rules.connect.by {
            ConnectBy::Team => {
                rules.teams.of(player).iter().fold(0, |own, &member| own | board.bits_of(member))
            }
            _ => board.bits_of(player),
        };
        // Testing them all is quicker than a branch for each.
        self.through[board.index(cell)].iter().fold(false, |any, mask| any | (mask & !own == 0))
    }
}

impl Ruleset {
    /// Visits each run of `length` different cells along a step, whatever is in them.
    pub fn for_each_window(&self, length: usize, mut visit: impl FnMut(&[Cell])) {
        let mut window = Vec::new();
        for start in self.layout.cells() {
            for step in &self.connect.steps {
                let next = |&cell: &Cell| {
                    step.beyond(cell, &self.layout, self.wrap).filter(|&it| it != start)
                };
                window.clear();
                window.extend(std::iter::successors(Some(start), next).take(length));
                if window.len() == length {
                    visit(&window);
                }
            }
        }
    }
}
