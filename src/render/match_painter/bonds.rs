//! Short bars between the discs that belong to one group, so that its size can be seen at a glance.

use super::cells::CellPainter;
use super::grid::BoardGrid;
use crate::render::paint::{Beam, Canvas, Point};
use crate::rules::{Allegiance, Board, ConnectShape};

/// In cells of fewer pixels than this, the bars would only blur the discs together.
const MIN_SIDE: f32 = 14.0;

pub fn draw(
    canvas: &mut Canvas,
    grid: BoardGrid,
    painter: &CellPainter,
    board: &Board,
    opacity: f32,
) {
    let rules = painter.rules;
    if rules.connect.shape != ConnectShape::Group || grid.side < MIN_SIDE {
        return;
    }
    let short_steps =
        rules.connect.steps.iter().filter(|it| it.rows.abs().max(it.columns.abs()) == 1);
    for step in short_steps {
        let along = |share: f32| -> Point {
            [step.columns, step.rows].map(|way| f32::from(way) * share * grid.side)
        };
        for cell in board.cells() {
            let Some(tile) = board.get(cell).filter(|&tile| !painter.is_block(tile)) else {
                continue;
            };
            let Some(other) = step.beyond(cell, board, false).and_then(|next| board.get(next))
            else {
                continue;
            };
            let colored = match (rules.allegiance(tile), rules.allegiance(other)) {
                (Allegiance::Only(side), theirs) if theirs.counts_for(side) => tile,
                (Allegiance::Wild, Allegiance::Only(_)) => other,
                _ => continue,
            };
            let bar = Beam::line(along(0.42), along(0.58), grid.side * 0.2, painter.color(colored));
            canvas.cached_beam(bar, grid.centre(cell), 0.8 * opacity);
        }
    }
}
