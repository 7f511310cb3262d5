//! A move while it is being shown.
//!
//! The match plays a move back one step at a time: a piece drops, cells fall, cells appear or
//! cells vanish. The cells of the present step are not on the match's board, and are drawn here.

use super::cells::{BlockFill, PlacedCell};
use super::clock::ease_out;
use super::effects;
use super::frame::MatchFrame;
use crate::look::Color;
use crate::play::{Animation, Beat, CELL, Falling, GRAVITY, Slide};
use crate::render::paint::{Beam, Canvas, Point, Rect, SkinPose, WHITE, mix};
use crate::rules::{Cell, Tile};
use rustc_hash::FxHashMap;
use std::f32::consts::TAU;

/// A trail is as long as the distance that the piece covers in this time at its present speed.
const TRAIL_MS: f64 = 260.0;
/// When more cells than this come or go at once, they only fade.
const MAX_BURSTS: usize = 80;

pub fn draw(canvas: &mut Canvas, frame: &MatchFrame, dropping: &Animation) {
    let progress = dropping.progress() as f32;
    match dropping.beat() {
        Beat::Drop { tile, cells, falling } => draw_drop(canvas, frame, *tile, cells, *falling),
        Beat::Fall { slides, falling } => draw_fall(canvas, frame, slides, *falling),
        Beat::Change { vanishing, appearing } => {
            draw_vanishing(canvas, frame, vanishing, progress);
            draw_appearing(canvas, frame, appearing, progress);
        }
        // Lit cells are still on the board, which draws them.
        Beat::Light(_) => {}
    }
}

fn draw_drop(canvas: &mut Canvas, frame: &MatchFrame, tile: Tile, cells: &[Cell], fall: Falling) {
    let grid = frame.layout.grid;
    let lift = grid.lift((fall.y / CELL) as f32 - 0.5);
    let rows_to_go = ((fall.target - fall.y) / CELL) as f32 + lift;
    let place = |cell: Cell| grid.at(f32::from(cell.row) - rows_to_go, cell.column.into());
    let pose = SkinPose { time: frame.clock.skin_time(), gaze: [0.0, 1.0], dim: false };
    let mut placed = PlacedCell::of_piece(tile, cells, place);
    for cell in &mut placed {
        cell.pose = Some(pose);
        cell.fill = BlockFill::Bright;
    }

    // The trail reaches no further back than where the fall started.
    let gravity = frame.play.rules().gravity.unwrap_or(GRAVITY);
    let fallen = fall.vy * fall.vy / (2.0 * gravity);
    let trail_length = ((fall.vy * TRAIL_MS).min(fallen) / CELL) as f32 * grid.side;
    let is_top =
        |cell: &&Cell| !cells.iter().any(|other| other.column == cell.column && other < cell);
    let mut below_header = canvas.bounds();
    below_header.cut_top(frame.layout.hover.y - grid.rim);
    canvas.clipped(below_header, |canvas| {
        if !frame.clock.is_reduced_motion() {
            for &cell in cells.iter().filter(is_top) {
                draw_trail(canvas, place(cell), grid.side, trail_length, frame.cells.color(tile));
            }
        }
        frame.cells.draw(canvas, grid.side, &placed);
    });
}

/// Draws a glow and three streaks above the cell that is centred on `[x, y]`.
fn draw_trail(canvas: &mut Canvas, [x, y]: Point, side: f32, length: f32, color: Color) {
    let glow_y = y - side * 0.3;
    let glow = Beam::glow([x, glow_y], side * 0.55, color);
    canvas.beam(Beam { from: [x, glow_y - length], tail: 0.0, ..glow }, 0.4);
    let bottom = glow_y - side * 0.16;
    let width = (side * 0.03).max(1.0);
    for (aside, share) in [(-0.24, 0.6), (0.0, 1.0), (0.24, 0.75)] {
        let x = x + aside * side;
        let streak = Beam::line([x, bottom - length * share], [x, bottom], width, color);
        canvas.beam(Beam { tail: 0.0, ..streak }, (length / side).min(0.9));
    }
}

fn draw_fall(canvas: &mut Canvas, frame: &MatchFrame, slides: &[Slide], fall: Falling) {
    let grid = frame.layout.grid;
    let rows_fallen = (fall.y / CELL) as f32;
    // Cells stay joined only if they go as far as each other.
    let mut by_distance: FxHashMap<u8, Vec<(Cell, Tile)>> = FxHashMap::default();
    for slide in slides {
        let rows = slide.to.row - slide.from.row;
        by_distance.entry(rows).or_default().push((slide.from, slide.tile));
    }
    for (rows, cells) in by_distance {
        let down = rows_fallen.min(rows.into());
        let place = |cell: Cell| grid.at(f32::from(cell.row) + down, cell.column.into());
        frame.cells.draw(canvas, grid.side, &PlacedCell::of_group(&cells, place));
    }
}

fn draw_appearing(canvas: &mut Canvas, frame: &MatchFrame, tiles: &[(Cell, Tile)], progress: f32) {
    let side = frame.layout.grid.side;
    for cell in draw_fading(canvas, frame, tiles, ease_out(progress)) {
        let radius = side * (0.8 - 0.4 * ease_out(progress));
        let ring = Beam::ring(cell.centre, radius, side * 0.04, frame.cells.color(cell.tile));
        canvas.beam(ring, 4.0 * progress * (1.0 - progress));
    }
}

fn draw_vanishing(canvas: &mut Canvas, frame: &MatchFrame, tiles: &[(Cell, Tile)], progress: f32) {
    let side = frame.layout.grid.side;
    let remaining = 1.0 - progress;
    for cell in draw_fading(canvas, frame, tiles, remaining * remaining) {
        let color = frame.cells.color(cell.tile);
        if frame.cells.is_block(cell.tile) {
            // Side by side, these make one white bar that narrows to nothing.
            let bar = Rect::around(cell.centre, side, side * remaining * remaining);
            canvas.fill(bar, mix(color, WHITE, 0.8), (progress * 8.0).min(0.9));
        } else {
            let radius = side * (0.3 + 0.35 * ease_out(progress));
            canvas.beam(Beam::ring(cell.centre, radius, side * 0.05, color), remaining);
        }
        effects::draw_sparks(canvas, cell.centre, side, color, progress, 0.0..TAU);
    }
}

/// Draws cells that are coming or going, and returns those that also get a burst of light.
fn draw_fading(
    canvas: &mut Canvas,
    frame: &MatchFrame,
    tiles: &[(Cell, Tile)],
    opacity: f32,
) -> Vec<PlacedCell> {
    let grid = frame.layout.grid;
    let mut cells = PlacedCell::of_group(tiles, |cell| grid.centre(cell));
    for cell in &mut cells {
        cell.opacity = opacity;
    }
    frame.cells.draw(canvas, grid.side, &cells);
    if frame.clock.is_reduced_motion() || cells.len() > MAX_BURSTS { Vec::new() } else { cells }
}
