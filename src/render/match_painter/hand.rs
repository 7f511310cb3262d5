//! The piece or action that the player is about to play.
//!
//! It hovers above the board, or is inside it if it is steered or aimed at a cell. The columns or
//! the row that it is aimed at are lit, and a faint copy shows where a falling piece would land.

use super::clock::EasedValue;
use super::frame::MatchFrame;
use super::layout::MIN_HOVER_SIZE;
use super::placed_cell::{BlockFill, PlacedCell};
use crate::play::{Beat, CELL, MatchState};
use crate::render::paint::{Canvas, Panel, Point, Rect, SkinPose};
use crate::rules::{Aim, Cell, Dropped, Owner, Tile};

const GLIDE_MS: f64 = 110.0;
const SHAKE_MS: f64 = 360.0;

/// Where the selector is drawn, which glides a moment behind where it is.
#[derive(Default)]
pub struct EasedPlace {
    column: EasedValue,
    row: EasedValue,
}

pub struct HeldPiece {
    /// Its cells, from its own top left corner. An action has one.
    tiles: Vec<(Cell, Tile)>,
    aim: Aim,
    /// Its leftmost column as it is drawn.
    column: f32,
    /// Its top row as it is drawn, unless it hovers above the board.
    row: Option<f32>,
    /// Whether letting go would make a legal move.
    is_legal: bool,
    landing: Vec<(Cell, Tile)>,
}

impl HeldPiece {
    /// There is one while a move is being chosen, unless the match is only watched.
    pub fn find(frame: &MatchFrame, eased: &mut EasedPlace) -> Option<Self> {
        let play = frame.play;
        if !matches!(play.round().state(), MatchState::Playing(_)) || frame.window.watching {
            return None;
        }
        let rules = play.rules();
        let selector = play.round().selector();
        let aim = selector.aim(rules);
        let column = if selector.row.is_some() {
            selector.column.into()
        } else if aim.has_column() {
            eased.column.toward(selector.column.into(), GLIDE_MS, &frame.clock)
        } else {
            f32::from(rules.columns() - 1) / 2.0
        };
        let row = match selector.aimed_row(rules) {
            Some(row) => Some(eased.row.toward(row.into(), GLIDE_MS, &frame.clock)),
            None => selector.row.map(f32::from),
        };
        let owner = Owner::Player(play.game().player());
        let tiles = match rules.offer(selector.offer).piece() {
            Some(piece) => piece
                .shape(selector.rotation)
                .tiles_at(Cell::default(), selector.filled(), owner)
                .collect(),
            None => vec![(Cell::default(), Tile::new(owner, selector.offer))],
        };
        let aimed_move = play.round().aimed_move();
        let landing = aimed_move.and_then(|mv| {
            Dropped::by_mover(play.game(), mv).tiles_of_legal_move(rules, play.game())
        });
        // A preview says where the piece really ends, which may not be where it would fall.
        let landing = match frame.foresight() {
            Some(_) => Vec::new(),
            None => landing.unwrap_or_default().to_vec(),
        };
        Some(Self { tiles, aim, column, row, is_legal: aimed_move.is_some(), landing })
    }

    pub fn landing_cells(&self) -> Vec<Cell> {
        self.landing.iter().map(|(cell, _)| *cell).collect()
    }

    /// Lights the columns and the row that are aimed at.
    pub fn draw_lane(&self, canvas: &mut Canvas, frame: &MatchFrame) {
        let selector = frame.play.round().selector();
        if selector.row.is_some() {
            return;
        }
        let grid = frame.layout.grid;
        let color = frame.cells.color(self.tiles[0].1);
        let panel = Panel::outline(grid.side * 0.2, 0.0, color).filled(color, 0.2);
        // A narrow lane needs more light to be seen.
        let opacity = (12.0 / grid.side).max(frame.palette.faint(0.3));
        if self.aim.has_column() {
            canvas.panel(
                grid.lane(self.column, selector.width(frame.play.rules())),
                panel,
                opacity,
            );
        }
        if let Some(row) = self.row {
            let height = grid.side * f32::from(selector.height(frame.play.rules()));
            canvas.panel(Rect { height, ..grid.band(row) }, panel, opacity);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &MatchFrame) {
        match (self.aim, self.row) {
            (Aim::Row, Some(row)) => self.draw_row_aim(canvas, frame, row),
            (Aim::Cell, Some(row)) => self.draw_cell_aim(canvas, frame, row),
            // Where nothing else hovers, no room is kept for it, and the tray shows that it is chosen.
            (Aim::None, _) if frame.layout.hover.height < frame.layout.grid.side * 0.5 => {}
            _ => {
                draw_faint_tiles(canvas, frame, &self.landing, 1.0);
                self.draw_piece(
                    canvas,
                    frame,
                    if self.is_legal { 1.0 } else { frame.palette.faint(0.6) },
                );
            }
        }
    }

    /// Outlines the row, with the action's icon at both of its ends.
    fn draw_row_aim(&self, canvas: &mut Canvas, frame: &MatchFrame, row: f32) {
        let grid = frame.layout.grid;
        let band = grid.band(row);
        self.draw_outline(canvas, frame, band);
        let size = (grid.side * 0.5).max(frame.layout.unit * 1.2);
        let player = frame.play.game().player();
        for x in [band.x - grid.rim / 2.0, band.right() + grid.rim / 2.0] {
            let icon = Rect::around([x, band.centre()[1]], size, size);
            let backing = canvas.dot_sprite(size * 1.15, frame.palette.ground);
            canvas.stamp(&backing, icon.centre(), 1.0);
            frame.cells.draw_icon(
                canvas,
                icon,
                frame.play.round().selector().filled(),
                player,
                size,
                1.0,
            );
        }
    }

    /// Outlines the place. What is in hand shows there only where it hides no filled cell.
    fn draw_cell_aim(&self, canvas: &mut Canvas, frame: &MatchFrame, row: f32) {
        let grid = frame.layout.grid;
        let rules = frame.play.rules();
        let selector = frame.play.round().selector();
        let corner = Cell::new(selector.aimed_row(rules).unwrap_or_default(), selector.column);
        let is_filled = |(cell, _): &(Cell, Tile)| {
            let Cell { row, column } = corner.offset_by(*cell);
            let board = frame.play.round().board();
            board.cell(row.into(), column.into()).is_some_and(|cell| board.get(cell).is_some())
        };
        if self.tiles.len() > 1 || !self.tiles.iter().any(is_filled) {
            self.draw_piece(
                canvas,
                frame,
                frame.palette.faint(if self.is_legal { 0.7 } else { 0.35 }),
            );
        }
        let columns = grid.lane(self.column + refusal_shake(frame), selector.width(rules));
        let height = grid.side * f32::from(selector.height(rules));
        self.draw_outline(canvas, frame, Rect { y: grid.band(row).y, height, ..columns });
    }

    fn draw_outline(&self, canvas: &mut Canvas, frame: &MatchFrame, rect: Rect) {
        let side = frame.layout.grid.side;
        let color = frame.cells.player_color(frame.play.game().player());
        let (outline, opacity) = match self.is_legal {
            true => (Panel::neon(side * 0.22, (side * 0.04).max(1.5), color), 1.0),
            false => (
                Panel::outline(side * 0.22, (side * 0.025).max(1.0), frame.palette.text),
                frame.palette.faint(0.6),
            ),
        };
        canvas.panel(rect.inset(-side * 0.04, -side * 0.04), outline, opacity);
    }

    fn draw_piece(&self, canvas: &mut Canvas, frame: &MatchFrame, opacity: f32) {
        let grid = frame.layout.grid;
        let selector = frame.play.round().selector();
        let top = self.row.unwrap_or_else(|| {
            let bob = frame.clock.sway(1700.0) * 0.035;
            bob - grid.lift(-1.0) - f32::from(selector.height(frame.play.rules()))
        });
        let side = if self.row.is_none() && self.tiles.len() == 1 {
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
        let mut placed = PlacedCell::of_group(&self.tiles, place);
        for cell in &mut placed {
            cell.opacity = opacity;
            cell.pose = Some(pose);
            cell.fill = BlockFill::Bright;
        }
        frame.cells.draw(canvas, side, &placed);
    }
}

/// Draws tiles that are not yet on the board. A `strength` of 1 is that of a piece's shadow.
pub fn draw_faint_tiles(
    canvas: &mut Canvas,
    frame: &MatchFrame,
    tiles: &[(Cell, Tile)],
    strength: f32,
) {
    let grid = frame.layout.grid;
    let mut copy = PlacedCell::of_group(tiles, |cell| grid.centre(cell));
    for cell in &mut copy {
        let opacity = if frame.cells.is_block(cell.tile) { 0.5 } else { 0.33 };
        cell.opacity = frame.palette.faint(opacity * strength);
        cell.fill = BlockFill::Hollow;
        cell.pose = Some(SkinPose { dim: true, ..SkinPose::default() });
    }
    frame.cells.keep_still_if_costly(&mut copy);
    frame.cells.draw(canvas, grid.side, &copy);
}

/// How far to the side a piece that was just refused is, in cells.
fn refusal_shake(frame: &MatchFrame) -> f32 {
    let progress = frame
        .play
        .round()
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
        return Some(grid.at(held.row.unwrap_or(-1.0), held.column));
    }
    match play.round().state() {
        MatchState::Dropping(dropping) => match dropping.beat() {
            Beat::Drop { tiles, falling } => {
                Some(grid.at((falling.y / CELL) as f32 - 0.5, tiles.first()?.0.column.into()))
            }
            _ => play.round().feedback().landing()?.value.first().map(|cell| grid.centre(*cell)),
        },
        _ => play.round().history().now().marked.first().map(|cell| grid.centre(*cell)),
    }
}
