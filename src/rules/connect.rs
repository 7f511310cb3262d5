//! What a mod means by cells that connect.

use super::{Board, Cell, Column, Row};

pub const MAX_STEPS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Connect {
    pub by: ConnectBy,
    pub shape: ConnectShape,
    pub steps: Vec<Step>,
    /// Whether the mod has a `connect` of its own.
    pub is_declared: bool,
}

impl Default for Connect {
    fn default() -> Self {
        let shape = ConnectShape::Line;
        Self { by: ConnectBy::Owner, shape, steps: shape.default_steps(), is_declared: false }
    }
}

/// What cells must have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectBy {
    Owner,
    Team,
    Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectShape {
    /// A straight run, which repeats one step.
    Line,
    /// All the matching cells that any sequence of steps can reach.
    Group,
}

impl ConnectShape {
    pub fn default_steps(self) -> Vec<Step> {
        let steps: &[(i8, i8)] = match self {
            Self::Line => &[(0, 1), (1, 0), (1, 1), (1, -1)],
            Self::Group => &[(0, 1), (1, 0)],
        };
        steps.iter().map(|&(rows, columns)| Step { rows, columns }).collect()
    }
}

/// The way from a cell to one of its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub rows: i8,
    pub columns: i8,
}

impl Step {
    #[inline]
    pub fn reversed(self) -> Self {
        Self { rows: -self.rows, columns: -self.columns }
    }

    /// The cell that lies this step from `cell`, unless that is off the board.
    #[inline]
    pub fn beyond(self, cell: Cell, board: &Board, wrap: bool) -> Option<Cell> {
        // A place before the first row or column becomes a large number, which is also off the board.
        let row = cell.row.0.wrapping_add_signed(self.rows);
        let mut column = cell.column.0.wrapping_add_signed(self.columns);
        if column >= board.columns() && wrap {
            column = (column as i8).rem_euclid(board.columns() as i8) as u8;
        }
        (row < board.rows() && column < board.columns())
            .then_some(Cell::new(Row(row), Column(column)))
    }
}

/// The player, team or kind that some cells connect for, as its place among its like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side(pub u8);

/// Which lines a cell can be part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allegiance {
    Nobody,
    Only(Side),
    /// Every side counts it as its own.
    Wild,
}

impl Allegiance {
    #[inline]
    pub fn counts_for(self, side: Side) -> bool {
        self == Self::Only(side) || self == Self::Wild
    }
}
