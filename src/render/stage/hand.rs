//! What the player is about to do: the selector, its faint copy, a refusal and a hint.

use super::cast::{self, Shade, Spot};
use super::layout::LEAST_HOVER;
use super::{Stage, signs};
use crate::play::{Beat, CELL, State};
use crate::render::paint::{Beam, Panel, Point, Pose, Rect};
use crate::rules::{Cell, Owner, Tile};

const GLIDE_MS: f64 = 110.0;
const SHAKE_MS: f64 = 360.0;
/// Longer than a third of a second, so that a key struck again and again keeps the light steady.
const REFUSAL_MS: f64 = 900.0;

impl Stage<'_> {
    fn is_in_hand(&self) -> bool {
        matches!(self.scene.play.state(), State::Playing(_)) && !self.scene.extras.watching
    }

    fn in_hand(&self) -> Tile {
        let play = self.scene.play;
        Tile::new(Owner::Player(play.game().player()), play.selector().offer)
    }

    /// Where the piece in hand would land.
    pub(super) fn aimed_cells(&self) -> Vec<Cell> {
        let play = self.scene.play;
        let aimed = self.is_in_hand().then(|| play.aimed_move()).flatten();
        aimed.map(|mv| play.landing_cells(mv)).unwrap_or_default()
    }

    /// The selector's leftmost column, on its way to where the match has it.
    fn gliding_column(&mut self) -> f32 {
        let play = self.scene.play;
        let (selector, rules) = (play.selector(), play.rules());
        match selector.row {
            Some(_) => selector.column.into(),
            None if rules.offer(selector.offer).is_aimed() => {
                self.memory.selector.toward(selector.column.into(), GLIDE_MS, &self.time)
            }
            None => f32::from(rules.columns() - 1) / 2.0,
        }
    }

    /// What everyone is looking at.
    pub(super) fn focus(&mut self) -> Option<Point> {
        let (play, grid) = (self.scene.play, self.layout.grid);
        match play.state() {
            State::Playing(_) if self.is_in_hand() => {
                Some(grid.at(play.selector().row.map_or(-1.0, f32::from), self.gliding_column()))
            }
            State::Dropping(dropping) => match &dropping.beat {
                Beat::Drop { cells, falling, .. } => {
                    Some(grid.at((falling.y / CELL) as f32 - 0.5, cells.first()?.column.into()))
                }
                _ => play.landing()?.value.first().map(|cell| grid.centre(*cell)),
            },
            _ => play.round().now().marked.first().map(|cell| grid.centre(*cell)),
        }
    }

    /// Lights the columns under the selector, and those of a refused move in red.
    pub(super) fn lane(&mut self) {
        if !self.is_in_hand() {
            return;
        }
        let (play, grid) = (self.scene.play, self.layout.grid);
        let (selector, rules) = (play.selector(), play.rules());
        let width = selector.width(rules);
        let glass = |color, tube| Panel::outline(grid.side * 0.2, tube, color).filled(color, 0.2);
        if !self.memory.frugal && selector.row.is_none() && rules.offer(selector.offer).is_aimed() {
            let lane = grid.lane(self.gliding_column(), width);
            // A narrow lane needs more light to be seen.
            let opacity = (12.0 / grid.side).max(self.palette.faint(0.3));
            self.canvas.panel(lane, glass(self.cast.color(self.in_hand()), 0.0), opacity);
        }
        if let Some(refusal) = play.refusal()
            && let Some(opacity) = self.time.lingering(refusal.at, REFUSAL_MS)
        {
            let column = refusal.value.column;
            let lane = grid.lane(column.into(), width.min(grid.columns.saturating_sub(column)));
            self.canvas.panel(
                lane,
                glass(self.palette.alarm, (grid.side * 0.03).max(1.0)),
                opacity,
            );
        }
    }

    pub(super) fn hand(&mut self) {
        if !self.is_in_hand() {
            return;
        }
        let (play, grid, tile) = (self.scene.play, self.layout.grid, self.in_hand());
        let (selector, aimed) = (play.selector(), play.aimed_move());
        let mut copy = Spot::piece(tile, &self.aimed_cells(), |cell| grid.centre(cell));
        let faint = self.palette.faint(if self.cast.is_block(tile) { 0.5 } else { 0.33 });
        for spot in &mut copy {
            (spot.opacity, spot.shade) = (faint, Shade::Hollow);
            spot.pose = Some(Pose { cold: true, ..Pose::default() });
        }
        self.cast.draw(self.canvas, grid.side, &copy);

        let shape =
            play.rules().offer(selector.offer).piece().map(|it| it.shape(selector.rotation));
        let cells = shape.map_or(&[Cell { row: 0, column: 0 }][..], |shape| &shape.cells);
        let top = selector.row.map_or_else(
            || {
                let bob = self.time.sway(1700.0) * 0.035;
                bob - grid.lift(-1.0) - f32::from(shape.map_or(1, |shape| shape.height))
            },
            f32::from,
        );
        let column = self.gliding_column();
        let shake = play.refusal().and_then(|refusal| self.time.effect(refusal.at, SHAKE_MS));
        let shake = shake.map_or(0.0, |progress| (progress * 14.0).sin() * (1.0 - progress) * 0.12);
        let side = match selector.row {
            None if cells.len() == 1 => grid.side.max((LEAST_HOVER * self.layout.unit).floor()),
            _ => grid.side,
        };
        let top = top - (side / grid.side - 1.0) / 2.0;
        let place = |cell: Cell| {
            grid.at(top + f32::from(cell.row), column + shake + f32::from(cell.column))
        };
        // Its eyes lead the way as it glides, and otherwise look down the column.
        let ahead = ((f32::from(selector.column) - column) * 4.0).clamp(-1.0, 1.0);
        let gaze = [ahead, 0.9 * (1.0 - ahead.abs())];
        let pose = Pose { time: self.time.skin_time(), gaze, cold: aimed.is_none() };
        let opacity = if aimed.is_some() { 1.0 } else { self.palette.faint(0.6) };
        let mut spots = Spot::piece(tile, cells, place);
        for spot in &mut spots {
            (spot.opacity, spot.pose, spot.shade) = (opacity, Some(pose), Shade::Bright);
        }
        self.cast.draw(self.canvas, side, &spots);
    }

    /// A cross on the frame, above the column that was refused.
    pub(super) fn refusal_mark(&mut self) {
        let grid = self.layout.grid;
        if let Some(refusal) = self.scene.play.refusal()
            && let Some(opacity) = self.time.lingering(refusal.at, REFUSAL_MS)
        {
            let size = (grid.side * 0.5).max(self.layout.unit);
            let at = [grid.at(0.0, refusal.value.column.into())[0], grid.frame().y + size * 0.1];
            let backing = self.canvas.dot(size * 1.1, self.palette.ground);
            let cross = self.canvas.still(&signs::CROSS, self.palette.alarm, size);
            [backing, cross].iter().for_each(|stamp| self.canvas.stamp(stamp, at, opacity));
        }
    }

    /// A hint, or a better move: an arrow into its column, and an outline where it lands.
    pub(super) fn marked_move(&mut self) {
        let (play, grid, color) = (self.scene.play, self.layout.grid, self.palette.advice);
        let legal = &play.round().now().legal;
        let Some(mv) = self.scene.extras.marked.filter(|mv| legal.contains(mv)) else { return };
        let offer = play.rules().offer(mv.offer);
        if !offer.is_aimed() || matches!(play.state(), State::Dropping(_)) {
            return;
        }
        let (cells, breath) = (play.landing_cells(mv), self.time.sway(1300.0));
        let opacity = 0.88 + 0.12 * breath;
        for &cell in &cells {
            let centre = grid.centre(cell);
            if cells.len() == 1 {
                let ring = Beam::ring(centre, grid.side * 0.45, (grid.side * 0.05).max(1.5), color);
                self.canvas.beam(ring, opacity);
            } else {
                let is_at = |it: &Cell, place| (i32::from(it.row), i32::from(it.column)) == place;
                let joins = cast::joins(cell, |y, x| cells.iter().any(|it| is_at(it, (y, x))));
                let outline = self.canvas.tile(grid.side as usize, joins, color, 0.08);
                let square = Rect::around(centre, grid.side, grid.side);
                self.canvas.stamp(&outline, [square.x, square.y], opacity);
            }
        }
        let width = offer.piece().map_or(1, |piece| piece.shape(mv.rotation).width);
        let size = (grid.side * 0.45).max(self.layout.unit);
        let top = cells.iter().map(|cell| f32::from(cell.row)).reduce(f32::min).unwrap_or(0.0);
        let [x, y] = grid.at(top - 0.5, f32::from(mv.column) + f32::from(width - 1) / 2.0);
        let arrow = self.canvas.still(&signs::SOUTH, color, size);
        self.canvas.stamp(&arrow, [x, y - size * (0.4 + 0.1 * breath)], 1.0);
    }
}
