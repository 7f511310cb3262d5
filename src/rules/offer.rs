//! What a player can spend a turn on: a piece or an action.

use super::{Board, Cell, Piece};

/// The most pieces and actions in one ruleset, together.
pub const MAX_OFFERS: usize = 64;

#[derive(Clone, Debug)]
pub struct Offer {
    pub name: String,
    /// An action has none.
    pub piece: Option<Piece>,
    pub aim: Aim,
    /// How many each player has for the round.
    pub stock: Option<u32>,
    pub has_allow: bool,
    pub has_play: bool,
}

/// What a player points at to make a move. A piece is aimed at a column or at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Column,
    Cell,
    Row,
    None,
}

impl Aim {
    pub fn has_column(self) -> bool {
        matches!(self, Self::Column | Self::Cell)
    }

    /// The cells that an action with this aim points at, when its move has the column and row of `aimed`.
    pub fn cells(self, board: &Board, aimed: Cell) -> Vec<Cell> {
        match self {
            Self::Row => board.cells().filter(|cell| cell.row == aimed.row).collect(),
            Self::Cell => vec![aimed],
            Self::Column | Self::None => Vec::new(),
        }
    }

    pub fn has_row(self) -> bool {
        matches!(self, Self::Cell | Self::Row)
    }
}

impl Offer {
    #[inline]
    pub fn piece(&self) -> Option<&Piece> {
        self.piece.as_ref()
    }

    /// A piece with its own `play` and `allow` may go where it would not fit.
    pub(super) fn must_fit(&self) -> bool {
        !(self.has_play && self.has_allow)
    }
}
