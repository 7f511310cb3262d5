//! One stretch of a move's animation, during which some cells do one thing together.

use super::physics::Falling;
use crate::rules::{Board, Cell, Line, Tile};

const LIGHT_MS: f64 = 340.0;
const APPEAR_MS: f64 = 180.0;
const VANISH_MS: f64 = 260.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    /// A piece falls to `cells`. It is drawn `falling.target - falling.y` above them.
    Drop { tile: Tile, cells: Vec<Cell>, falling: Falling },
    /// Lines glow before the mod deals with them.
    Light(Vec<Line>),
    /// Some cells fade away while others come. One cell can be in both lists.
    Change { vanishing: Vec<(Cell, Tile)>, appearing: Vec<(Cell, Tile)> },
    /// Each cell has fallen `falling.y` below its `from`, and stops at its `to`.
    Fall { slides: Vec<Slide>, falling: Falling },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slide {
    pub from: Cell,
    pub to: Cell,
    pub tile: Tile,
}

impl Beat {
    /// How many milliseconds the beat lasts, unless gravity decides that.
    pub(super) fn duration(&self) -> Option<f64> {
        match self {
            Self::Light(_) => Some(LIGHT_MS),
            Self::Change { .. } if self.removes_cells() => Some(VANISH_MS),
            Self::Change { .. } => Some(APPEAR_MS),
            Self::Drop { .. } | Self::Fall { .. } => None,
        }
    }

    pub(super) fn removes_cells(&self) -> bool {
        matches!(self, Self::Change { vanishing, .. } if !vanishing.is_empty())
    }

    /// Takes off `board` the cells that the beat itself shows.
    pub(super) fn lift(&self, board: &mut Board) {
        match self {
            Self::Change { vanishing, appearing } => {
                for &(cell, _) in vanishing.iter().chain(appearing) {
                    board.set(cell, None);
                }
            }
            Self::Fall { slides, .. } => {
                for slide in slides {
                    board.set(slide.from, None);
                }
            }
            Self::Drop { .. } | Self::Light(_) => {}
        }
    }

    /// Puts on `board` the cells that the beat leaves behind.
    pub(super) fn settle(&self, board: &mut Board) {
        match self {
            Self::Drop { tile, cells, .. } => {
                for &cell in cells {
                    board.set(cell, Some(*tile));
                }
            }
            Self::Change { appearing, .. } => {
                for &(cell, tile) in appearing {
                    board.set(cell, Some(tile));
                }
            }
            Self::Fall { slides, .. } => {
                for slide in slides {
                    board.set(slide.to, Some(slide.tile));
                }
            }
            Self::Light(_) => {}
        }
    }
}
