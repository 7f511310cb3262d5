//! A move while it is being shown.
//!
//! The match plays a move back one step at a time: a piece drops, cells fall, slide, appear or
//! vanish. The cells of the present step are not on the match's board, and are drawn here.

use super::clock::ease_out;
use super::effects;
use super::frame::MatchFrame;
use super::placed_cell::{BlockFill, PlacedCell};
use crate::look::Color;
use crate::play::{Animation, Beat, CELL, Falling, FallingCell, GRAVITY};
use crate::render::paint::{Beam, Canvas, Point, Rect, SkinPose, WHITE, mix};
use crate::rules::{Cell, Destination, SlidCell, Tile};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::f32::consts::TAU;

/// A trail is as long as the distance that the piece covers in this time at its present speed.
const TRAIL_MS: f64 = 260.0;
/// When more cells than this come or go at once, they only fade.
const MAX_BURSTS: usize = 80;

pub fn draw(canvas: &mut Canvas, frame: &MatchFrame, dropping: &Animation) {
    let progress = dropping.progress() as f32;
    match dropping.beat() {
        Beat::Drop { tiles, falling } => draw_drop(canvas, frame, tiles, *falling),
        Beat::Place(tiles) => _ = draw_fading(canvas, frame, tiles, 0.7 + 0.3 * progress),
        Beat::Fall { cells, falling } => draw_fall(canvas, frame, cells, *falling),
        Beat::Slide(cells) => draw_slide(canvas, frame, cells, progress),
        Beat::Change { vanishing, appearing } => {
            draw_vanishing(canvas, frame, vanishing, progress);
            draw_appearing(canvas, frame, appearing, progress);
        }
        // Lit cells are still on the board, which draws them.
        Beat::Light(_) => {}
    }
}

fn draw_drop(canvas: &mut Canvas, frame: &MatchFrame, tiles: &[(Cell, Tile)], fall: Falling) {
    let grid = frame.layout.grid;
    let lift = grid.lift((fall.y / CELL) as f32 - 0.5);
    let rows_to_go = ((fall.target - fall.y) / CELL) as f32 + lift;
    let place = |cell: Cell| grid.at(f32::from(cell.row) - rows_to_go, cell.column.into());
    let pose = SkinPose { time: frame.clock.skin_time(), gaze: [0.0, 1.0], dim: false };
    let mut placed = PlacedCell::of_group(tiles, place);
    for cell in &mut placed {
        cell.pose = Some(pose);
        cell.fill = BlockFill::Bright;
    }

    // The trail reaches no further back than where the fall started.
    let gravity = frame.play.rules().gravity.unwrap_or(GRAVITY);
    let fallen = fall.vy * fall.vy / (2.0 * gravity);
    let trail_length = ((fall.vy * TRAIL_MS).min(fallen) / CELL) as f32 * grid.side;
    let is_top = |(cell, _): &&(Cell, Tile)| {
        !tiles.iter().any(|(other, _)| other.column == cell.column && other < cell)
    };
    let mut below_header = canvas.bounds();
    below_header.cut_top(frame.layout.hover.y - grid.rim);
    canvas.clipped(below_header, |canvas| {
        if !frame.clock.is_reduced_motion() {
            for &(cell, tile) in tiles.iter().filter(is_top) {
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

fn draw_fall(canvas: &mut Canvas, frame: &MatchFrame, cells: &[FallingCell], fall: Falling) {
    let grid = frame.layout.grid;
    let rows_fallen = (fall.y / CELL) as f32;
    // Cells stay joined only if they go as far as each other.
    let mut by_distance: FxHashMap<u8, Vec<(Cell, Tile)>> = FxHashMap::default();
    for cell in cells {
        let rows = cell.to.row - cell.from.row;
        by_distance.entry(rows).or_default().push((cell.from, cell.tile));
    }
    for (rows, cells) in by_distance {
        let down = rows_fallen.min(rows.into());
        let place = |cell: Cell| grid.at(f32::from(cell.row) + down, cell.column.into());
        frame.cells.draw(canvas, grid.side, &PlacedCell::of_group(&cells, place));
    }
}

fn draw_slide(canvas: &mut Canvas, frame: &MatchFrame, cells: &[SlidCell], progress: f32) {
    let grid = frame.layout.grid;
    let columns = i16::from(grid.columns);
    let done = progress * progress * (3.0 - 2.0 * progress);
    // Cells stay joined only if they go the same way. Each way also says whether it leads off the board.
    let mut by_way: BTreeMap<_, Vec<(Cell, Tile)>> = BTreeMap::new();
    for cell in cells {
        let (row, column) = match cell.to {
            Destination::Cell(to) => (i16::from(to.row), i16::from(to.column)),
            Destination::Off { row, column } => (row.into(), column.into()),
        };
        let leaves = cell.to.cell().is_none();
        let down = row - i16::from(cell.from.row);
        let right = column - i16::from(cell.from.column);
        by_way.entry((down, right, leaves)).or_default().push((cell.from, cell.tile));
    }
    let pane = grid.cells().inset(-grid.rim * 0.7, -grid.rim * 0.7);
    for ((down, right, leaves), tiles) in by_way {
        // Where the edges are joined, a cell takes the short way, out by one and in by the other.
        let goes_round = frame.play.rules().wrap && !leaves && 2 * right.abs() > columns;
        let right = if goes_round { right - right.signum() * columns } else { right };
        let offsets: &[i16] = if goes_round { &[0, -right.signum() * columns] } else { &[0] };
        for &offset in offsets {
            let across = f32::from(offset) + f32::from(right) * done;
            let place = |cell: Cell| {
                grid.at(
                    f32::from(cell.row) + f32::from(down) * done,
                    f32::from(cell.column) + across,
                )
            };
            let mut placed = PlacedCell::of_group(&tiles, place);
            for cell in &mut placed {
                cell.opacity = if leaves { 1.0 - done } else { 1.0 };
            }
            canvas.clipped(pane, |canvas| frame.cells.draw(canvas, grid.side, &placed));
        }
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
