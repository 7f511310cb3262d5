//! The piece or action that the player is about to play.
//!
//! It hovers above the board, or is inside it if it is steered. The columns under it are lit, and
//! a faint copy shows where it would land.

use super::cells::{BlockFill, PlacedCell};
use super::clock::EasedValue;
use super::frame::MatchFrame;
use super::layout::MIN_HOVER_SIZE;
use crate::play::{Beat, CELL, MatchState};
use crate::render::paint::{Canvas, Panel, Point, SkinPose};
use crate::rules::{Cell, Column, Owner, Row, Tile};

const GLIDE_MS: f64 = 110.0;
const SHAKE_MS: f64 = 360.0;

pub struct HeldPiece {
    tile: Tile,
    /// Its leftmost column as it is drawn, which glides a moment behind the selector's.
    column: f32,
    /// Whether letting go would make a legal move.
    is_legal: bool,
    landing_cells: Vec<Cell>,
}

impl HeldPiece {
    /// There is one while a move is being chosen, unless the match is only watched.
    pub fn find(frame: &MatchFrame, eased_column: &mut EasedValue) -> Option<Self> {
        let play = frame.play;
        if !matches!(play.state(), MatchState::Playing(_)) || frame.window.watching {
            return None;
        }
        let selector = play.selector();
        let is_steered = selector.row.is_some();
        let column = if is_steered {
            selector.column.into()
        } else if play.rules().offer(selector.offer).is_aimed() {
            eased_column.toward(selector.column.into(), GLIDE_MS, &frame.clock)
        } else {
            f32::from(play.rules().columns() - 1) / 2.0
        };
        let aimed_move = play.aimed_move();
        Some(Self {
            tile: Tile::new(Owner::Player(play.game().player()), selector.offer),
            column,
            is_legal: aimed_move.is_some(),
            landing_cells: aimed_move
                .map(|mv| play.rules().landing_cells(play.game().board(), mv))
                .unwrap_or_default(),
        })
    }

    pub fn landing_cells(&self) -> &[Cell] {
        &self.landing_cells
    }

    /// Lights the columns under a piece that hovers.
    pub fn draw_lane(&self, canvas: &mut Canvas, frame: &MatchFrame) {
        let selector = frame.play.selector();
        let rules = frame.play.rules();
        if selector.row.is_some() || !rules.offer(selector.offer).is_aimed() {
            return;
        }
        let grid = frame.layout.grid;
        let color = frame.cells.color(self.tile);
        let panel = Panel::outline(grid.side * 0.2, 0.0, color).filled(color, 0.2);
        // A narrow lane needs more light to be seen.
        let opacity = (12.0 / grid.side).max(frame.palette.faint(0.3));
        canvas.panel(grid.lane(self.column, selector.width(rules)), panel, opacity);
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &MatchFrame) {
        self.draw_faint_copy(canvas, frame);
        let grid = frame.layout.grid;
        let selector = frame.play.selector();
        let piece = frame.play.rules().offer(selector.offer).piece();
        let shape = piece.map(|piece| piece.shape(selector.rotation));
        let cells =
            shape.map_or(&[Cell { row: Row(0), column: Column(0) }][..], |shape| &shape.cells);
        let top = match selector.row {
            Some(row) => f32::from(row),
            None => {
                let bob = frame.clock.sway(1700.0) * 0.035;
                bob - grid.lift(-1.0) - f32::from(shape.map_or(1, |shape| shape.height))
            }
        };
        let side = if selector.row.is_none() && cells.len() == 1 {
            grid.side.max((MIN_HOVER_SIZE * frame.layout.unit).floor())
        } else {
            grid.side
        };
        let top = top - (side / grid.side - 1.0) / 2.0;
        let left = self.column + refusal_shake(frame);
        let place = |cell: Cell| grid.at(top + f32::from(cell.row), left + f32::from(cell.column));

        // Its eyes lead the way as it glides, and otherwise look down the column.
        let ahead = ((f32::from(selector.column) - self.column) * 4.0).clamp(-1.0, 1.0);
        let gaze = [ahead, 0.9 * (1.0 - ahead.abs())];
        let pose = SkinPose { time: frame.clock.skin_time(), gaze, dim: !self.is_legal };
        let opacity = if self.is_legal { 1.0 } else { frame.palette.faint(0.6) };
        let mut placed = PlacedCell::of_piece(self.tile, cells, place);
        for cell in &mut placed {
            cell.opacity = opacity;
            cell.pose = Some(pose);
            cell.fill = BlockFill::Bright;
        }
        frame.cells.draw(canvas, side, &placed);
    }

    fn draw_faint_copy(&self, canvas: &mut Canvas, frame: &MatchFrame) {
        let grid = frame.layout.grid;
        let opacity = frame.palette.faint(if frame.cells.is_block(self.tile) { 0.5 } else { 0.33 });
        let mut copy =
            PlacedCell::of_piece(self.tile, &self.landing_cells, |cell| grid.centre(cell));
        for cell in &mut copy {
            cell.opacity = opacity;
            cell.fill = BlockFill::Hollow;
            cell.pose = Some(SkinPose { dim: true, ..SkinPose::default() });
        }
        frame.cells.draw(canvas, grid.side, &copy);
    }
}

/// How far to the side a piece that was just refused is, in cells.
fn refusal_shake(frame: &MatchFrame) -> f32 {
    let progress = frame
        .play
        .feedback()
        .refusal()
        .and_then(|refusal| frame.clock.effect(refusal.at, SHAKE_MS));
    progress.map_or(0.0, |progress| (progress * 14.0).sin() * (1.0 - progress) * 0.12)
}

/// The point that all eyes turn to: the piece in hand, the falling piece, or the last move.
pub fn focus(frame: &MatchFrame, held: Option<&HeldPiece>) -> Option<Point> {
    let play = frame.play;
    let grid = frame.layout.grid;
    if let Some(held) = held {
        return Some(grid.at(play.selector().row.map_or(-1.0, f32::from), held.column));
    }
    match play.state() {
        MatchState::Dropping(dropping) => match dropping.beat() {
            Beat::Drop { cells, falling, .. } => {
                Some(grid.at((falling.y / CELL) as f32 - 0.5, cells.first()?.column.into()))
            }
            _ => play.feedback().landing()?.value.first().map(|cell| grid.centre(*cell)),
        },
        _ => play.history().now().marked.first().map(|cell| grid.centre(*cell)),
    }
}
