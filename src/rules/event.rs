//! What a move did, in order, for the window to show.

use super::{Board, Cell, Line, Player, Tile, Variable};
use std::collections::BTreeMap;
use std::sync::Arc;

/// One message by language code. A plain string is kept as the English one.
pub type Wordings = Arc<BTreeMap<String, String>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A piece filled these cells. It fell there, unless it was aimed at a cell.
    Landed {
        tiles: Vec<(Cell, Tile)>,
        fell: bool,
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
    /// All these cells moved at once.
    Slid(Vec<SlidCell>),
    /// The variable of the counter with this index has a new value.
    Counted {
        counter: usize,
        value: Option<Variable>,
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
    /// Every column has collapsed. In a chain that one hook makes, this ends a step.
    Collapsed,
    /// So much more happened that only the result was kept.
    Became(Board),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlidCell {
    pub tile: Tile,
    pub from: Cell,
    pub to: Destination,
}

/// Where a slide sends a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Cell(Cell),
    /// The cell is removed. It is seen to leave toward this place, which is just off the board.
    Off {
        row: i8,
        column: i8,
    },
}

impl Destination {
    /// The place at these coordinates, which count from 0 and may be anything.
    pub fn at(board: &Board, row: i64, column: i64) -> Self {
        let near = |place: i64, count: u8| place.clamp(-1, count.into()) as i8;
        let off = Self::Off { row: near(row, board.rows()), column: near(column, board.columns()) };
        board.cell(row, column).map_or(off, Self::Cell)
    }

    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::Off { .. } => None,
        }
    }
}

impl Event {
    /// Does to `board` what the event did to the game's.
    pub fn apply(&self, board: &mut Board) {
        match self {
            Self::Landed { tiles, .. } => {
                for &(cell, tile) in tiles {
                    board.set(cell, Some(tile));
                }
            }
            Self::Slid(cells) => {
                for slid in cells {
                    board.set(slid.from, None);
                }
                for slid in cells {
                    if let Some(to) = slid.to.cell() {
                        board.set(to, Some(slid.tile));
                    }
                }
            }
            Self::Placed { cell, tile } => _ = board.set(*cell, Some(*tile)),
            Self::Removed { cell, .. } => _ = board.set(*cell, None),
            Self::Fell { from, to, tile } => {
                board.set(*from, None);
                board.set(*to, Some(*tile));
            }
            Self::Became(result) => board.clone_from(result),
            Self::Lined(_)
            | Self::Counted { .. }
            | Self::Scored { .. }
            | Self::Said(_)
            | Self::HookEnded
            | Self::Collapsed => {}
        }
    }
}
