//! One stretch of a move's animation, during which some cells do one thing together.

use super::physics::Falling;
use crate::rules::{Board, Cell, Line, SlidCell, Tile};

const LIGHT_MS: f64 = 340.0;
const APPEAR_MS: f64 = 180.0;
const VANISH_MS: f64 = 260.0;
const PLACE_MS: f64 = 90.0;
const SLIDE_MS: f64 = 320.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    /// A piece falls to the cells of `tiles`. It is drawn `falling.target - falling.y` above them.
    Drop { tiles: Vec<(Cell, Tile)>, falling: Falling },
    /// A piece is put down where it was aimed.
    Place(Vec<(Cell, Tile)>),
    /// These cells all move at once, in any direction.
    Slide(Vec<SlidCell>),
    /// Lines glow before the mod deals with them.
    Light(Vec<Line>),
    /// Some cells fade away while others come. One cell can be in both lists.
    Change { vanishing: Vec<(Cell, Tile)>, appearing: Vec<(Cell, Tile)> },
    /// Each cell has fallen `falling.y` below its `from`, and stops at its `to`.
    Fall { cells: Vec<FallingCell>, falling: Falling },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FallingCell {
    pub from: Cell,
    pub to: Cell,
    pub tile: Tile,
}

impl Beat {
    /// How many milliseconds the beat lasts, unless gravity decides that.
    pub(super) fn duration(&self) -> Option<f64> {
        match self {
            Self::Light(_) => Some(LIGHT_MS),
            Self::Place(_) => Some(PLACE_MS),
            Self::Slide(_) => Some(SLIDE_MS),
            Self::Change { vanishing, .. } if !vanishing.is_empty() => Some(VANISH_MS),
            Self::Change { .. } => Some(APPEAR_MS),
            Self::Drop { .. } | Self::Fall { .. } => None,
        }
    }

    /// The middle one of the cells that vanish, if any do.
    pub(super) fn middle_of_vanishing(&self) -> Option<Cell> {
        let Self::Change { vanishing, .. } = self else { return None };
        vanishing.get(vanishing.len() / 2).map(|(cell, _)| *cell)
    }

    /// Takes off `board` the cells that the beat itself shows.
    pub(super) fn lift(&self, board: &mut Board) {
        match self {
            Self::Change { vanishing, appearing } => {
                for &(cell, _) in vanishing.iter().chain(appearing) {
                    board.set(cell, None);
                }
            }
            Self::Fall { cells, .. } => {
                for cell in cells {
                    board.set(cell.from, None);
                }
            }
            Self::Slide(cells) => {
                for cell in cells {
                    board.set(cell.from, None);
                }
            }
            Self::Drop { .. } | Self::Place(_) | Self::Light(_) => {}
        }
    }

    /// Puts on `board` the cells that the beat leaves behind.
    pub(super) fn settle(&self, board: &mut Board) {
        match self {
            Self::Drop { tiles, .. }
            | Self::Place(tiles)
            | Self::Change { appearing: tiles, .. } => {
                for &(cell, tile) in tiles {
                    board.set(cell, Some(tile));
                }
            }
            Self::Fall { cells, .. } => {
                for cell in cells {
                    board.set(cell.to, Some(cell.tile));
                }
            }
            Self::Slide(cells) => {
                for cell in cells {
                    if let Some(to) = cell.to.cell() {
                        board.set(to, Some(cell.tile));
                    }
                }
            }
            Self::Light(_) => {}
        }
    }
}
