//! A match's board alone, with nothing moving, as the menu shows it.

use super::cells::CellPainter;
use super::grid::BoardGrid;
use super::placed_cell::PlacedCell;
use super::{board, lines, scenery};
use crate::look::Look;
use crate::play::Match;
use crate::render::options::DisplayOptions;
use crate::render::paint::{Canvas, Rect};
use crate::render::palette::Palette;

/// Draws the board as large as fits in `rect`.
pub fn draw_thumbnail(
    canvas: &mut Canvas,
    rect: Rect,
    play: &Match,
    look: &Look,
    options: DisplayOptions,
) {
    let rules = play.rules();
    let board = play.round().board();
    let painter = CellPainter { rules, look, palette: Palette::new(&look.theme, options) };
    let unit = rect.width.min(rect.height) / 18.0;
    let room_for_arrows = if rules.wrap { unit } else { 0.0 };
    let grid = BoardGrid::fitted(rect.inset(room_for_arrows, 0.0), rules, 0.0, unit);
    let cells: Vec<_> = PlacedCell::of_board(grid, board).map(|(_, placed)| placed).collect();
    canvas.clipped(rect.inset(-unit, -unit), |canvas| {
        scenery::draw_board_frame(canvas, grid, &painter);
        board::draw_empty_cells(canvas, grid, board, &painter, &[]);
        painter.draw(canvas, grid.side, &cells);
        lines::draw(canvas, grid, &painter, play.game().lit(), 1.0);
    });
}
