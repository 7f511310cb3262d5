//! A move as it is shown: falls with their trails, landings, and cells that come and go.

use super::Stage;
use super::cast::{Shade, Spot};
use super::time::ease_out;
use crate::look::Color;
use crate::play::{Beat, CELL, Dropping, Falling, Slide};
use crate::render::paint::{Beam, Point, Pose, Rect, WHITE, mix};
use crate::rules::{Cell, Line, Tile};
use rustc_hash::FxHashMap;
use std::f32::consts::TAU;

/// A trail is the way covered in this long at the present speed.
const TRAIL_MS: f64 = 130.0;
const LANDING_MS: f64 = 340.0;
/// When more cells than this come or go at once, they just fade.
const MOST_BURSTS: usize = 80;
const SPARKS: usize = 8;
const FIREWORK_MS: f64 = 700.0;
const MOST_FIREWORKS: u8 = 16;

impl Stage<'_> {
    pub(super) fn beat(&mut self, dropping: &Dropping) {
        let progress = dropping.progress() as f32;
        match &dropping.beat {
            Beat::Drop { tile, cells, falling } => self.drop(*tile, cells, *falling),
            Beat::Fall { slides, falling } => self.fall(slides, *falling),
            Beat::Appear(tiles) => self.appear(tiles, progress),
            Beat::Vanish(tiles) => self.vanish(tiles, progress),
            // The board lights its own cells.
            Beat::Light(_) => {}
        }
    }

    fn drop(&mut self, tile: Tile, cells: &[Cell], falling: Falling) {
        let grid = self.layout.grid;
        let lift = grid.lift((falling.y / CELL) as f32 - 0.5);
        let above = ((falling.target - falling.y) / CELL) as f32 + lift;
        let place = |cell: Cell| grid.at(f32::from(cell.row) - above, cell.column.into());
        let mut spots = Spot::piece(tile, cells, place);
        let pose = Pose { time: self.time.skin_time(), gaze: [0.0, 1.0], cold: false };
        spots.iter_mut().for_each(|spot| (spot.pose, spot.shade) = (Some(pose), Shade::Bright));

        // No further than it has come, which a steady pull makes half of speed times time.
        let gravity = self.scene.play.rules().gravity.unwrap_or(crate::play::GRAVITY);
        let way = (falling.vy * TRAIL_MS * 2.0).min(falling.vy * falling.vy / (2.0 * gravity));
        let length = (way / CELL) as f32 * grid.side;
        let (color, cast, calm) = (self.cast.color(tile), self.cast, self.time.is_calm());
        let is_top = |cell: &&Cell| !cells.iter().any(|it| it.column == cell.column && it < cell);
        let mut sky = self.canvas.bounds();
        sky.cut_top(self.layout.hover.y - grid.rim);
        self.canvas.clipped(sky, |canvas| {
            for [x, y] in cells.iter().filter(is_top).filter(|_| !calm).map(|it| place(*it)) {
                let head = y - grid.side * 0.3;
                let glow = Beam::spot([x, head], grid.side * 0.55, color);
                canvas.beam(Beam { from: [x, head - length], tail: 0.0, ..glow }, 0.4);
                for (aside, share) in [(-0.24, 0.6), (0.0, 1.0), (0.24, 0.75)] {
                    let (x, head) = (x + aside * grid.side, head - grid.side * 0.16);
                    let width = (grid.side * 0.03).max(1.0);
                    let streak = Beam::line([x, head - length * share], [x, head], width, color);
                    canvas.beam(Beam { tail: 0.0, ..streak }, (length / grid.side).min(0.9));
                }
            }
            cast.draw(canvas, grid.side, &spots);
        });
    }

    fn fall(&mut self, slides: &[Slide], falling: Falling) {
        let (grid, fallen) = (self.layout.grid, (falling.y / CELL) as f32);
        // Cells stay joined only if they go as far as each other.
        let mut groups: FxHashMap<u8, Vec<(Cell, Tile)>> = FxHashMap::default();
        for slide in slides {
            let rows = slide.to.row.saturating_sub(slide.from.row);
            groups.entry(rows).or_default().push((slide.from, slide.tile));
        }
        for (rows, cells) in groups {
            let down = fallen.min(rows.into());
            let place = |cell: Cell| grid.at(f32::from(cell.row) + down, cell.column.into());
            self.cast.draw(self.canvas, grid.side, &Spot::group(&cells, place));
        }
    }

    fn appear(&mut self, tiles: &[(Cell, Tile)], progress: f32) {
        let grid = self.layout.grid;
        let mut spots = Spot::group(tiles, |cell| grid.centre(cell));
        spots.iter_mut().for_each(|spot| spot.opacity = ease_out(progress));
        self.cast.draw(self.canvas, grid.side, &spots);
        for spot in self.bursting(&spots) {
            let radius = grid.side * (0.8 - 0.4 * ease_out(progress));
            let ring =
                Beam::ring(spot.centre, radius, grid.side * 0.04, self.cast.color(spot.tile));
            self.canvas.beam(ring, 4.0 * progress * (1.0 - progress));
        }
    }

    fn vanish(&mut self, tiles: &[(Cell, Tile)], progress: f32) {
        let (grid, left) = (self.layout.grid, 1.0 - progress);
        let mut spots = Spot::group(tiles, |cell| grid.centre(cell));
        spots.iter_mut().for_each(|spot| spot.opacity = left * left);
        self.cast.draw(self.canvas, grid.side, &spots);
        for spot in self.bursting(&spots) {
            let color = self.cast.color(spot.tile);
            if self.cast.is_block(spot.tile) {
                // Side by side, these make one white bar that narrows to nothing.
                let bar = Rect::around(spot.centre, grid.side, grid.side * left * left);
                self.canvas.fill(bar, mix(color, WHITE, 0.8), (progress * 8.0).min(0.9));
            } else {
                let radius = grid.side * (0.3 + 0.35 * ease_out(progress));
                self.canvas.beam(Beam::ring(spot.centre, radius, grid.side * 0.05, color), left);
            }
            self.sparks(spot.centre, color, progress, 0.0..TAU);
        }
    }

    fn bursting<'s>(&self, spots: &'s [Spot]) -> &'s [Spot] {
        if self.time.is_calm() || spots.len() > MOST_BURSTS { &[] } else { spots }
    }

    /// The flash where a piece has just hit.
    pub(super) fn landing(&mut self) {
        let (play, grid) = (self.scene.play, self.layout.grid);
        let Some(landing) = play.landing() else { return };
        let Some(progress) = self.time.effect(landing.at, LANDING_MS) else { return };
        if !self.memory.landings.allows(landing.at) {
            return;
        }
        let (cells, left) = (&landing.value, 1.0 - progress);
        for &cell in cells {
            let Some(tile) = play.board().get(cell) else { continue };
            let (color, [x, y]) = (self.cast.color(tile), grid.centre(cell));
            let flash = Beam::spot([0.0; 2], grid.side * 0.85, mix(color, WHITE, 0.45));
            self.canvas.lamp(flash, [x, y], 0.6 * left * left);
            if !cells.contains(&Cell { row: cell.row + 1, ..cell }) {
                let foot = [x, y + grid.side * 0.46];
                let radius = grid.side * (0.25 + 0.5 * ease_out(progress));
                let ripple = Beam::ring(foot, radius, grid.side * 0.035, color);
                self.canvas.beam(Beam { flatness: 4.0, ..ripple }, left * left);
                self.sparks(foot, color, progress, TAU / 2.0..TAU);
            }
        }
    }

    /// A burst from each cell of the lines that ended the round, one after another.
    pub(super) fn fireworks(&mut self, lines: &[Line], since: f64) {
        let cells =
            lines.iter().flat_map(|line| line.cells.iter().map(|cell| (line.player, *cell)));
        for (index, (player, cell)) in (0..MOST_FIREWORKS).zip(cells) {
            let progress = self.time.effect(since + f64::from(index) * 90.0, FIREWORK_MS);
            if let Some(progress) = progress.filter(|progress| *progress > 0.0) {
                let (centre, color) =
                    (self.layout.grid.centre(cell), self.cast.player_color(player));
                self.sparks(centre, color, progress, 0.0..TAU);
            }
        }
    }

    /// Specks of light that fly out between two angles, clockwise from the right.
    fn sparks(&mut self, [x, y]: Point, color: Color, progress: f32, angles: std::ops::Range<f32>) {
        let side = self.layout.grid.side;
        for index in 0..SPARKS {
            // The golden ratio scatters them with no pattern, and the same way in every frame.
            let scatter = (index as f32 * 0.618 + x * 0.013 + y * 0.007).fract();
            let share = (index as f32 + scatter) / SPARKS as f32;
            let (sin, cos) = (angles.start + (angles.end - angles.start) * share).sin_cos();
            let at = |progress: f32| {
                let out = side * (0.3 + (0.35 + 0.45 * scatter) * ease_out(progress));
                [x + cos * out, y + sin * out + side * 0.2 * progress * progress]
            };
            let spark = Beam::line(at(progress * 0.7), at(progress), (side * 0.03).max(1.0), color);
            self.canvas.beam(Beam { tail: 0.2, ..spark }, 1.0 - progress * progress);
        }
    }
}
