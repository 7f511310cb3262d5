//! What the window learns from a painted frame: where things are, and whether they move.

use super::grid::BoardGrid;
use crate::controls::{Action, BoardPoint};
use crate::render::paint::{Point, Rect};
use crate::rules::OfferId;

/// A part of the match's picture that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchTarget {
    Board(BoardPoint),
    /// A piece or an action in the tray.
    Offer(OfferId),
    /// A key that is named on screen, which a click stands for.
    Button(Action),
}

#[derive(Clone, Debug, Default)]
pub struct PaintedMatch {
    /// Whether a later frame would differ with no input. While it would, the window must keep
    /// drawing frames and running the match's clock.
    pub moving: bool,
    /// The room that `WindowInfo::reserve` asked for.
    pub reserved: Rect,
    /// The line under the headline.
    pub subline: Rect,
    pub board: Rect,
    pub(super) targets: Vec<(Rect, MatchTarget)>,
    /// The area in which the pointer aims, and the cells that it aims at.
    pub(super) aiming_area: Option<(Rect, BoardGrid)>,
}

impl PaintedMatch {
    /// What lies under the pointer.
    pub fn target(&self, pointer: Point) -> Option<MatchTarget> {
        let on_board = || {
            let (_, grid) = self.aiming_area.filter(|(area, _)| area.contains(pointer))?;
            let cell = grid.nearest_cell(pointer);
            let row = grid.frame().contains(pointer).then_some(cell.row);
            Some(MatchTarget::Board(BoardPoint { column: cell.column, row }))
        };
        target_at(&self.targets, pointer).or_else(on_board)
    }
}

/// Where targets overlap, the first in the list is the one meant.
pub fn target_at(targets: &[(Rect, MatchTarget)], pointer: Point) -> Option<MatchTarget> {
    targets.iter().find(|(rect, _)| rect.contains(pointer)).map(|(_, target)| *target)
}
