//! What the aimed move would do, laid over the board as it stands.
//!
//! A tile that would go is dimmed and crossed out, one that would move has an arrow, and a faint
//! copy shows a new one, or one that would end in a cell that is empty now.

use super::frame::MatchFrame;
use super::{hand, symbols};
use crate::play::Foresight;
use crate::render::paint::{Beam, Canvas, Point};
use crate::rules::Cell;

/// How much is left of each tile that would be removed. One that gives way to another is not drawn.
pub fn faded_cells(frame: &MatchFrame) -> impl Iterator<Item = (Cell, f32)> {
    let opacity = frame.palette.faint(0.4);
    frame.foresight().into_iter().flat_map(move |foresight| {
        foresight
            .removed
            .iter()
            .map(move |&cell| (cell, if is_refilled(foresight, cell) { 0.0 } else { opacity }))
    })
}

/// The new tiles are listed in the order of their cells.
fn is_refilled(foresight: &Foresight, cell: Cell) -> bool {
    foresight.added.binary_search_by_key(&cell, |(place, _)| *place).is_ok()
}

pub fn draw(canvas: &mut Canvas, frame: &MatchFrame) {
    let Some(foresight) = frame.foresight() else { return };
    let grid = frame.layout.grid;
    let board = frame.play.round().board();
    let into_gaps = foresight.moved.iter().filter(|(_, to)| board.get(*to).is_none());
    let arrivals: Vec<_> =
        into_gaps.filter_map(|&(from, to)| Some((to, board.get(from)?))).collect();
    hand::draw_faint_tiles(canvas, frame, &arrivals, 1.0);
    hand::draw_faint_tiles(canvas, frame, &foresight.added, 1.7);
    for &cell in &foresight.removed {
        let [x, y] = grid.centre(cell);
        // Where a new tile is shown, the cross stands aside in a corner.
        let (share, aside) = if is_refilled(foresight, cell) { (0.34, 0.32) } else { (0.62, 0.0) };
        let cross = canvas.skin_sprite(&symbols::CROSS, frame.palette.error, grid.side * share);
        canvas.stamp(&cross, [x + grid.side * aside, y - grid.side * aside], 1.0);
    }
    for &(from, to) in &foresight.moved {
        draw_arrow(canvas, frame, from, direction(frame, from, to));
    }
}

/// A step of length 1. On a board that wraps, it takes the shorter way round.
fn direction(frame: &MatchFrame, from: Cell, to: Cell) -> Point {
    let columns = f32::from(frame.layout.grid.columns);
    let mut right = f32::from(to.column) - f32::from(from.column);
    if frame.play.rules().wrap && right.abs() > columns / 2.0 {
        right -= columns.copysign(right);
    }
    let down = f32::from(to.row) - f32::from(from.row);
    let length = right.hypot(down);
    [right / length, down / length]
}

/// It lies at the edge of the cell, where it hides little of the tile.
fn draw_arrow(canvas: &mut Canvas, frame: &MatchFrame, cell: Cell, [right, down]: Point) {
    let side = frame.layout.grid.side;
    let [x, y] = frame.layout.grid.centre(cell);
    let at = |along: f32, aside: f32| {
        [x + side * (along * right - aside * down), y + side * (along * down + aside * right)]
    };
    let backing = canvas.dot_sprite(side * 0.42, frame.palette.ground);
    canvas.stamp(&backing, at(0.46, 0.0), 0.9);
    let width = (side * 0.035).max(1.2);
    for from in [at(0.33, 0.0), at(0.48, -0.1), at(0.48, 0.1)] {
        canvas.beam(Beam::line(from, at(0.59, 0.0), width, frame.palette.line).unlit(), 1.0);
    }
}
