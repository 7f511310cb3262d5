//! The cells of a threat that a review points out.
//!
//! Each is framed in its player's colour. An empty one, which is where the threat would be carried
//! out, also glows and has a dot.

use super::frame::MatchFrame;
use crate::play::MatchState;
use crate::render::paint::{Beam, Canvas, Panel, Rect};
use crate::rules::Cell;

/// It goes under the tiles, which therefore keep their own colours.
pub fn draw(canvas: &mut Canvas, frame: &MatchFrame) {
    let Some((player, cells)) = &frame.window.threat else { return };
    if matches!(frame.play.round().state(), MatchState::Dropping(_)) {
        return;
    }
    let grid = frame.layout.grid;
    let color = frame.cells.player_color(*player);
    let edge = Panel::neon(grid.side * 0.22, (grid.side * 0.04).max(1.2), color);
    let is_on_board = |cell: &&Cell| cell.row.0 < grid.rows && cell.column.0 < grid.columns;
    for &cell in cells.iter().filter(is_on_board) {
        let centre = grid.centre(cell);
        let square = Rect::around(centre, grid.side * 0.98, grid.side * 0.98);
        let is_empty = frame.play.round().board().get(cell).is_none();
        canvas.panel(square, edge.filled(color, if is_empty { 0.3 } else { 0.14 }), 1.0);
        if is_empty {
            canvas.cached_beam(
                Beam::line([0.0; 2], [0.0; 2], grid.side * 0.16, color),
                centre,
                1.0,
            );
        }
    }
}
