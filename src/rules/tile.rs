//! What fills a cell.

use super::kind::KindId;
use super::moves::OfferId;
use super::player::{Owner, Player};
use std::num::NonZeroU16;

/// In a tile's upper byte, this bit tells a kind from a piece.
const IS_KIND: u8 = 0x80;
/// In its lower byte, these bits hold the tag.
const TAG_BITS: u16 = 0xf0;

/// What a filled cell is, apart from whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellType {
    /// A plain cell of this piece.
    Piece(OfferId),
    Kind(KindId),
}

impl From<OfferId> for CellType {
    fn from(piece: OfferId) -> Self {
        Self::Piece(piece)
    }
}

impl From<KindId> for CellType {
    fn from(kind: KindId) -> Self {
        Self::Kind(kind)
    }
}

/// An owner and a type of cell. It is packed into two bytes, because search copies boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Tile(NonZeroU16);

// SAFETY: a tile is a `NonZeroU16`, so an optional one is a `u16` with 0 for none, and no bit pattern
// is unsound. This lets a board be hashed as it lies in memory.
unsafe impl bytemuck::ZeroableInOption for Tile {}
unsafe impl bytemuck::PodInOption for Tile {}

impl Tile {
    #[inline]
    pub fn new(owner: Owner, cell_type: impl Into<CellType>) -> Self {
        let upper = match cell_type.into() {
            CellType::Piece(piece) => piece.0,
            CellType::Kind(kind) => kind.0 | IS_KIND,
        };
        Self(NonZeroU16::MIN | (u16::from(owner.number()) << 1) | (u16::from(upper) << 8))
    }

    #[inline]
    pub fn owner(self) -> Owner {
        Owner::from_number((self.0.get() & !TAG_BITS) as u8 >> 1)
    }

    #[inline]
    pub fn cell_type(self) -> CellType {
        match (self.0.get() >> 8) as u8 {
            upper if upper & IS_KIND == 0 => CellType::Piece(OfferId(upper)),
            upper => CellType::Kind(KindId(upper & !IS_KIND)),
        }
    }

    #[inline]
    pub fn kind(self) -> Option<KindId> {
        match self.cell_type() {
            CellType::Piece(_) => None,
            CellType::Kind(kind) => Some(kind),
        }
    }

    /// This tile with a number below 16, by which a picture tells apart two pieces that are alike.
    /// The tiles of a game never have one.
    pub fn tagged(self, tag: u8) -> Self {
        Self(NonZeroU16::MIN | (self.0.get() & !TAG_BITS) | (u16::from(tag) << 4 & TAG_BITS))
    }

    pub fn untagged(self) -> Self {
        self.tagged(0)
    }

    /// The bits that say whose a tile is, and what they are in one of this player's.
    #[inline]
    pub(super) fn owner_pattern(player: Player) -> (i16, i16) {
        (0x0f, i16::from(player.number()) << 1 | 1)
    }

    #[inline]
    pub(super) fn bits(self) -> u16 {
        self.0.get()
    }
}
