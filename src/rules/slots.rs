//! The cells of a piece whose kinds are picked by chance when it is dealt.

use super::{CellType, KindId, OfferId};

pub const MAX_SLOTS: usize = 8;

/// What one cell of a piece is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Plain,
    Kind(KindId),
    /// Whatever kind the slot with this index was dealt.
    Slot(u8),
}

/// The kind in each slot. Slots that the piece does not have hold the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slots(pub [KindId; MAX_SLOTS]);

/// A piece or an action as a player has it, with the kinds in its slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FilledOffer {
    pub offer: OfferId,
    pub slots: Slots,
}

impl FilledOffer {
    /// An offer that has no slots.
    pub fn bare(offer: OfferId) -> Self {
        Self { offer, slots: Slots::default() }
    }

    #[inline]
    pub fn cell_type(self, fill: Fill) -> CellType {
        match fill {
            Fill::Plain => CellType::Piece(self.offer),
            Fill::Kind(kind) => CellType::Kind(kind),
            Fill::Slot(slot) => CellType::Kind(self.slots.0[usize::from(slot)]),
        }
    }
}

/// A piece as a mod or a spec names it. Its slots may have been left open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedPiece {
    pub offer: OfferId,
    pub slots: Option<Slots>,
}
