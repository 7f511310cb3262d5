//! The cells that stand still, and the marks on them.

use super::cast::{Cast, Shade, Spot};
use super::grid::Grid;
use super::{Stage, lines, signs};
use crate::play::{Beat, State};
use crate::render::paint::{Canvas, Panel, Point, Pose, Rect, Style};
use crate::rules::{Board, Cell, Line};
use rustc_hash::FxHashSet;

const DIM_MS: f64 = 350.0;
const LINE_MS: f64 = 600.0;
/// Discs smaller than this, in pixels, have no eyes to speak of.
const WATCHFUL_SIDE: f32 = 40.0;
/// Past this much drawing, which is about a hundred of the stock cast, all discs keep still.
const MOST_ALIVE: usize = 12_000;

/// Where eyes at `from` turn to see `focus`.
pub fn gaze(from: Point, focus: Option<Point>) -> Point {
    let Some([x, y]) = focus else { return [0.0; 2] };
    let (dx, dy) = (x - from[0], y - from[1]);
    [dx, dy].map(|length| length / dx.hypot(dy).max(1.0))
}

/// Marks the empty cells: with rings for discs, and with dots where all pieces are blocks.
pub fn sockets(canvas: &mut Canvas, grid: Grid, board: &Board, cast: &Cast, except: &[Cell]) {
    let (side, color) = (grid.side, cast.palette.grid);
    let round = side >= 12.0 && cast.rules.pieces().any(|(_, piece)| piece.is_disc());
    let stamp = match round {
        true => canvas.socket(side * 0.78, color),
        false => canvas.dot((side * 0.1).max(1.6), color),
    };
    let is_empty = |cell: &Cell| board.get(*cell).is_none() && !except.contains(cell);
    for cell in board.cells().filter(is_empty).filter(|_| side >= 3.0) {
        canvas.stamp(&stamp, grid.centre(cell), 1.0);
    }
}

impl Stage<'_> {
    pub(super) fn board(&mut self, focus: Option<Point>) {
        let (play, grid) = (self.scene.play, self.layout.grid);
        let board = play.board();
        let aimed = self.aimed_cells();
        sockets(self.canvas, grid, board, &self.cast, &aimed);

        // The lines to light, how far along they are drawn, and how far the rest has dimmed.
        let (lit, drawn, dimmed): (&[Line], f32, f32) = match play.state() {
            State::Over { since } => {
                let dimmed = self.time.arrival(*since, DIM_MS);
                (play.game().lit(), self.time.arrival(*since, LINE_MS), dimmed)
            }
            State::Dropping(dropping) if let Beat::Light(lines) = &dropping.beat => {
                let drawn = (dropping.progress() as f32 * 1.6).min(1.0);
                (lines, if self.time.is_calm() { 1.0 } else { drawn }, 0.0)
            }
            _ => (&[], 0.0, 0.0),
        };
        let lit_cells: FxHashSet<Cell> = lit.iter().flat_map(|it| &it.cells).copied().collect();
        let rest = self.palette.faint(if lit.is_empty() { 0.75 } else { 0.42 });
        let marked: &[Cell] = match play.state() {
            State::Dropping(_) => &[],
            _ => &play.round().now().marked,
        };
        let watchful = grid.side >= WATCHFUL_SIDE;
        let mut spots: Vec<Spot> = Vec::new();
        for (cell, mut spot) in Spot::standing(grid, board) {
            if lit_cells.contains(&cell) {
                spot.shade = Shade::Bright;
                spot.pose = Some(Pose { time: self.time.skin_time(), ..Pose::default() });
            } else {
                spot.opacity = 1.0 + (rest - 1.0) * dimmed;
                let (gaze, cold) = (gaze(spot.centre, focus), dimmed > 0.0 && !lit.is_empty());
                spot.pose = watchful.then_some(Pose { time: 0.0, gaze, cold });
            }
            if marked.contains(&cell) {
                spot.shade = Shade::Bright;
            }
            spots.push(spot);
        }
        let alive = spots.iter().filter(|spot| spot.pose.is_some());
        if alive.map(|spot| self.cast.intricacy(spot.tile)).sum::<usize>() > MOST_ALIVE {
            spots.iter_mut().for_each(|spot| spot.pose = None);
        }
        self.cast.draw(self.canvas, grid.side, &spots);
        lines::draw(self.canvas, grid, &self.cast, lit, drawn);
        if let State::Over { since } = play.state() {
            self.fireworks(lit, *since);
        }

        let is_disc = |cell: &&Cell| board.get(**cell).is_some_and(|it| !self.cast.is_block(it));
        for cell in marked.iter().filter(is_disc).filter(|cell| !lit_cells.contains(cell)) {
            let corners = self.canvas.still(&signs::CORNERS, self.palette.line, grid.side);
            self.canvas.stamp(&corners, grid.centre(*cell), 0.85);
        }
    }

    /// Veils the board, under two bars.
    pub(super) fn pause(&mut self) {
        if !self.scene.play.is_paused() || self.scene.extras.watching {
            return;
        }
        let (grid, Self { palette, layout, .. }) = (self.layout.grid, &*self);
        let (palette, unit, cells) = (*palette, layout.unit, grid.cells());
        let veil = Panel::outline(grid.rim, 0.0, palette.ground).filled(palette.ground, 1.0);
        self.canvas.panel(cells.inset(-grid.rim * 0.3, -grid.rim * 0.3), veil, 0.55);
        let (height, [x, y]) =
            (cells.width.min(cells.height).min(unit * 12.0) * 0.4, cells.centre());
        let bar = Panel::neon(height * 0.1, (height * 0.05).max(1.0), palette.line);
        for way in [-1.0, 1.0] {
            let rect = Rect::around([x + way * height * 0.27, y], height * 0.3, height);
            self.canvas.panel(rect, bar.filled(palette.ground, 0.9), 1.0);
        }
    }

    /// The points just scored rise from where the piece landed.
    pub(super) fn gain(&mut self) {
        const GAIN_MS: f64 = 1100.0;
        let (play, grid, unit) = (self.scene.play, self.layout.grid, self.layout.unit);
        let Some(gain) = play.gain().filter(|gain| gain.value.points != 0) else { return };
        let Some(opacity) = self.time.lingering(gain.at, GAIN_MS) else { return };
        let cell = play.landing().and_then(|landing| landing.value.first());
        let [x, y] = cell.map_or(grid.cells().centre(), |cell| grid.centre(*cell));
        let text = format!("{:+}", gain.value.points);
        let style = Style::neon(unit * 1.9, self.cast.player_color(gain.value.player));
        let room = grid.cells();
        let width = (self.canvas.text_width(&text, style) + unit * 1.2).min(room.width);
        let height = (unit * 2.5).min(room.height);
        let y = y - grid.side * 0.6 - unit * 2.0 * self.time.arrival(gain.at, GAIN_MS);
        let left = (x - width / 2.0).min(room.right() - width).max(room.x);
        let rect = Rect::new(left, (y - height).max(room.y), width, height);
        let plate =
            Panel::outline(height / 2.0, 0.0, style.color).filled(self.palette.ground, 0.85);
        self.canvas.panel(rect, plate, opacity);
        self.canvas.text(&text, rect, style.faded(opacity));
    }
}
