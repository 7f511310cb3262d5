//! The cells that stand still on the board.
//!
//! Discs that are large enough turn their eyes toward the action. When lines are lit, their cells
//! are bright, and once the round is over all the others dim.

use super::cells::CellPainter;
use super::frame::MatchFrame;
use super::grid::BoardGrid;
use super::placed_cell::{BlockFill, PlacedCell, gaze};
use super::{bonds, effects, foreseen, lines, symbols};
use crate::play::{Beat, MatchState};
use crate::render::paint::{Canvas, Point, SkinPose};
use crate::rules::{Board, Cell, Line};
use rustc_hash::{FxHashMap, FxHashSet};

const DIM_MS: f64 = 350.0;
const LINE_MS: f64 = 600.0;
/// In cells of fewer pixels than this, eyes are too small to be seen turning.
const MIN_GAZING_SIDE: f32 = 40.0;

/// The lines that are lit in this frame.
#[derive(Default)]
struct LineHighlight<'a> {
    lines: &'a [Line],
    /// How much of each line is drawn, from 0 to 1.
    drawn: f32,
    /// How far the other cells have dimmed, from 0 to 1.
    dimmed: f32,
}

impl<'a> LineHighlight<'a> {
    fn of(frame: &MatchFrame<'a>) -> Self {
        match frame.play.round().state() {
            MatchState::Over { since } => Self {
                lines: frame.play.game().lit(),
                drawn: frame.clock.eased(*since, LINE_MS),
                dimmed: frame.clock.eased(*since, DIM_MS),
            },
            MatchState::Dropping(dropping) if let Beat::Light(lines) = dropping.beat() => {
                let drawn = if frame.clock.is_reduced_motion() {
                    1.0
                } else {
                    (dropping.progress() as f32 * 1.6).min(1.0)
                };
                Self { lines, drawn, dimmed: 0.0 }
            }
            _ => Self::default(),
        }
    }
}

/// Draws the board. `aimed_cells` are left blank, for the faint copy of the piece in hand.
pub fn draw(canvas: &mut Canvas, frame: &MatchFrame, aimed_cells: &[Cell], focus: Option<Point>) {
    let play = frame.play;
    let grid = frame.layout.grid;
    let board = play.round().board();
    draw_empty_cells(canvas, grid, board, &frame.cells, aimed_cells);

    let highlight = LineHighlight::of(frame);
    let lit_cells: FxHashSet<Cell> =
        highlight.lines.iter().flat_map(|line| &line.cells).copied().collect();
    let has_lines = !highlight.lines.is_empty();
    let dim_opacity = frame.palette.faint(if has_lines { 0.42 } else { 0.75 });
    let last_move: &[Cell] = match play.round().state() {
        MatchState::Dropping(_) => &[],
        // Alone among colours, a player knows their own last move, and the marks would be clutter.
        _ if play.rules().players == 1 && !play.rules().kinds.is_empty() => &[],
        _ => &play.round().history().now().marked,
    };
    let faded_cells: FxHashMap<Cell, f32> = foreseen::faded_cells(frame).collect();
    let mut cells = Vec::new();
    for (cell, mut placed) in PlacedCell::of_board(grid, board) {
        if lit_cells.contains(&cell) {
            placed.fill = BlockFill::Bright;
            placed.pose = Some(SkinPose { time: frame.clock.skin_time(), ..SkinPose::default() });
        } else {
            placed.opacity = 1.0 + (dim_opacity - 1.0) * highlight.dimmed;
            if grid.side >= MIN_GAZING_SIDE {
                let dim = has_lines && highlight.dimmed > 0.0;
                placed.pose = Some(SkinPose { time: 0.0, gaze: gaze(placed.centre, focus), dim });
            }
        }
        if last_move.contains(&cell) {
            placed.fill = BlockFill::Bright;
        }
        placed.opacity *= faded_cells.get(&cell).unwrap_or(&1.0);
        cells.push(placed);
    }
    frame.cells.keep_still_if_costly(&mut cells);
    bonds::draw(canvas, grid, &frame.cells, board, 1.0 - 0.6 * highlight.dimmed);
    frame.cells.draw(canvas, grid.side, &cells);
    lines::draw(canvas, grid, &frame.cells, highlight.lines, highlight.drawn);
    if let MatchState::Over { since } = play.round().state() {
        effects::draw_fireworks(canvas, frame, highlight.lines, *since);
    }

    // The last move's blocks are marked by being bright, and its discs by four corners.
    for &cell in last_move {
        let is_disc = board.get(cell).is_some_and(|tile| !frame.cells.is_block(tile));
        if is_disc && !lit_cells.contains(&cell) {
            let corners = canvas.skin_sprite(&symbols::CORNERS, frame.palette.line, grid.side);
            canvas.stamp(&corners, grid.centre(cell), 0.85);
        }
    }
}

/// Marks the empty cells: with rings for discs, and with dots where all pieces are blocks.
pub fn draw_empty_cells(
    canvas: &mut Canvas,
    grid: BoardGrid,
    board: &Board,
    painter: &CellPainter,
    except: &[Cell],
) {
    if grid.side < 3.0 {
        return;
    }
    let has_discs = painter.rules.pieces().any(|(_, piece)| piece.is_disc());
    let sprite = if has_discs && grid.side >= 12.0 {
        canvas.socket_sprite(grid.side * 0.78, painter.palette.grid)
    } else {
        canvas.dot_sprite((grid.side * 0.1).max(1.6), painter.palette.grid)
    };
    for cell in board.cells() {
        if board.get(cell).is_none() && cell.row.0 >= grid.hidden_rows && !except.contains(&cell) {
            canvas.stamp(&sprite, grid.centre(cell), 1.0);
        }
    }
}
