//! What a move did, in order, for the window to show.

use super::{Board, Cell, Line, Player, Tile};
use std::collections::BTreeMap;
use std::sync::Arc;

/// One message by language code. A plain string is kept as the English one.
pub type Wordings = Arc<BTreeMap<String, String>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A piece came down and filled these cells.
    Landed {
        tile: Tile,
        cells: Vec<Cell>,
    },
    /// A mod wrote a cell.
    Placed {
        cell: Cell,
        tile: Tile,
    },
    Removed {
        cell: Cell,
        tile: Tile,
    },
    Fell {
        from: Cell,
        to: Cell,
        tile: Tile,
    },
    /// These lines were reported to the mod.
    Lined(Vec<Line>),
    Scored {
        player: Player,
        points: i64,
    },
    Said(Wordings),
    /// One of the mod's hooks returned. What a single hook changes is shown together.
    HookEnded,
    /// So much more happened that only the result was kept.
    Became(Board),
}

#[cfg(test)]
impl Event {
    /// Does to `board` what the event did to the game's.
    pub fn apply(&self, board: &mut Board) {
        match self {
            Self::Landed { tile, cells } => {
                for &cell in cells {
                    board.set(cell, Some(*tile));
                }
            }
            Self::Placed { cell, tile } => _ = board.set(*cell, Some(*tile)),
            Self::Removed { cell, .. } => _ = board.set(*cell, None),
            Self::Fell { from, to, tile } => {
                board.set(*from, None);
                board.set(*to, Some(*tile));
            }
            Self::Became(result) => board.clone_from(result),
            Self::Lined(_) | Self::Scored { .. } | Self::Said(_) | Self::HookEnded => {}
        }
    }
}
