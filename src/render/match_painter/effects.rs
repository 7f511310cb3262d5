//! Flashes and sparks. They keep no state: each is worked out from the time since it started.

use super::clock::{FlashLimiter, ease_out};
use super::frame::MatchFrame;
use super::lines::color_of;
use crate::look::Color;
use crate::render::paint::{Beam, Canvas, Point, WHITE, mix};
use crate::rules::{Cell, Line};
use std::f32::consts::TAU;
use std::ops::Range;

const LANDING_MS: f64 = 340.0;
const SPARKS: usize = 8;
const FIREWORK_MS: f64 = 700.0;
const FIREWORK_GAP_MS: f64 = 90.0;
const MAX_FIREWORKS: u8 = 16;

/// Draws the flash where a piece has just landed.
pub fn draw_landing(canvas: &mut Canvas, frame: &MatchFrame, limiter: &mut FlashLimiter) {
    let Some(landing) = frame.play.round().feedback().landing() else { return };
    let Some(progress) = frame.clock.effect(landing.at, LANDING_MS) else { return };
    if !limiter.allows(landing.at) {
        return;
    }
    let grid = frame.layout.grid;
    let cells = &landing.value;
    let remaining = 1.0 - progress;
    for &cell in cells {
        let Some(tile) = frame.play.round().board().get(cell) else { continue };
        let color = frame.cells.color(tile);
        let [x, y] = grid.centre(cell);
        let flash = Beam::glow([0.0; 2], grid.side * 0.85, mix(color, WHITE, 0.45));
        canvas.cached_beam(flash, [x, y], 0.6 * remaining * remaining);
        let is_underside = !cells.contains(&Cell { row: cell.row + 1, ..cell });
        if is_underside {
            let foot = [x, y + grid.side * 0.46];
            let radius = grid.side * (0.25 + 0.5 * ease_out(progress));
            let ripple = Beam::ring(foot, radius, grid.side * 0.035, color);
            canvas.beam(Beam { flatness: 4.0, ..ripple }, remaining * remaining);
            draw_sparks(canvas, foot, grid.side, color, progress, TAU / 2.0..TAU);
        }
    }
}

/// Draws a burst from each cell of the lines that ended the round, one after another.
pub fn draw_fireworks(canvas: &mut Canvas, frame: &MatchFrame, lines: &[Line], ended_at: f64) {
    let grid = frame.layout.grid;
    let cells = lines.iter().flat_map(|line| line.cells.iter().map(move |cell| (line, *cell)));
    for (index, (line, cell)) in (0..MAX_FIREWORKS).zip(cells) {
        let start = ended_at + f64::from(index) * FIREWORK_GAP_MS;
        if let Some(progress) = frame.clock.effect(start, FIREWORK_MS)
            && progress > 0.0
        {
            let color = color_of(&frame.cells, line);
            draw_sparks(canvas, grid.centre(cell), grid.side, color, progress, 0.0..TAU);
        }
    }
}

/// Draws specks of light that fly out between two angles, which run clockwise from the right.
/// They fly about as far as `side`.
pub fn draw_sparks(
    canvas: &mut Canvas,
    [x, y]: Point,
    side: f32,
    color: Color,
    progress: f32,
    angles: Range<f32>,
) {
    for index in 0..SPARKS {
        // The golden ratio scatters them with no pattern, and the same way in every frame.
        let scatter = (index as f32 * 0.618 + x * 0.013 + y * 0.007).fract();
        let share = (index as f32 + scatter) / SPARKS as f32;
        let (sin, cos) = (angles.start + (angles.end - angles.start) * share).sin_cos();
        let at = |progress: f32| {
            let distance = side * (0.3 + (0.35 + 0.45 * scatter) * ease_out(progress));
            [x + cos * distance, y + sin * distance + side * 0.2 * progress * progress]
        };
        let spark = Beam::line(at(progress * 0.7), at(progress), (side * 0.03).max(1.0), color);
        canvas.beam(Beam { tail: 0.2, ..spark }, 1.0 - progress * progress);
    }
}
