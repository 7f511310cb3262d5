//! A move, and the number of the piece or action that it is made with.

use super::cell::{Cell, Column, Row};

/// A piece or an action, as its place among the ruleset's offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OfferId(pub u8);

impl OfferId {
    /// The first piece, which is the one meant when a move or a cell names none.
    pub const FIRST: Self = Self(0);

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A final placement, never keystrokes. Each has one form, so equal moves compare equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// At the size of a machine word it is copied in one step.
#[repr(align(8))]
pub struct Move {
    pub offer: OfferId,
    /// The first rotation that has the piece's shape.
    pub rotation: u8,
    /// The column of the leftmost cell. A move that is aimed at no column has the first.
    pub column: Column,
    /// The row of the top cell, for a move that is aimed at a cell or a row. A steered piece has one
    /// only if it rests where a straight drop would not.
    pub row: Option<Row>,
    /// For a piece with `spin` whose last movement was a rotation, the shift that it took.
    pub kick: Option<Kick>,
}

/// The number of a shift in the list of a rotation, counted from 1.
pub type Kick = std::num::NonZeroU8;

impl Move {
    pub fn new(offer: OfferId, column: Column) -> Self {
        Self { offer, rotation: 0, column, row: None, kick: None }
    }

    /// The cell that it is aimed at, if it has a row.
    pub fn corner(self) -> Option<Cell> {
        Some(Cell::new(self.row?, self.column))
    }
}
