//! How hard a stack is to go on building, for someone who plays alone.
//!
//! The features and their weights are those of Gabillon, Ghavamzadeh and Scherrer's player for a
//! 10×10 board (2013), which extends Pierre Dellacherie's. Each row is one word of bits, so that it
//! can be compared with its neighbours and with the row above it in a few operations.

use crate::rules::{Board, Cell, Column, MAX_SIDE, Row};

// In these weights, a row with a hole in it is about 1.
const LANDING_HEIGHT: f32 = 0.218;
const CLEARED_CELLS: f32 = -0.242;
const ROW_EDGES: f32 = 0.217;
const COLUMN_EDGES: f32 = 0.331;
const HOLES: f32 = -0.095;
const WELLS: f32 = 0.222;
const HOLE_DEPTH: f32 = 0.081;
const ROWS_WITH_HOLES: f32 = 0.965;
const KINDS_OF_STEP: f32 = -0.127;

/// What it would cost to tidy the board.
pub fn stack_penalty(board: &Board) -> f32 {
    let last = board.columns() - 1;
    let all = u64::MAX >> (63 - last);
    let left_wall = 1;
    let right_wall = 1 << last;
    let mut row_edges = 0;
    let mut column_edges = 0;
    let mut holes = 0;
    let mut rows_with_holes = 0;
    let mut hole_depth = 0;
    let mut wells = 0;
    // These have a bit or a number for each column, and describe the rows that have been read.
    let mut above = 0;
    let mut covered = 0;
    let mut under_well = 0u64;
    let mut well_depths = [0u8; MAX_SIDE as usize];
    let mut cells_above = [0u8; MAX_SIDE as usize];
    let mut heights = [0u8; MAX_SIDE as usize];
    for row in Row::all(board.rows()) {
        let filled = filled_bits(board, row);
        if filled | covered == 0 {
            row_edges += 2;
            continue;
        }
        let left = filled << 1 | left_wall;
        let right = filled >> 1 | right_wall;
        row_edges += ((filled ^ left) & all).count_ones() + u32::from(filled & right_wall == 0);
        column_edges += (filled ^ above).count_ones();
        let row_holes = covered & !filled;
        rows_with_holes += u32::from(row_holes != 0);
        for column in columns_in(row_holes) {
            holes += 1;
            hole_depth += u32::from(std::mem::take(&mut cells_above[column]));
        }
        for (column, count) in cells_above[..=last.into()].iter_mut().enumerate() {
            *count += (filled >> column & 1) as u8;
        }
        for column in columns_in(filled & !covered) {
            heights[column] = board.rows() - row.0;
        }
        // A cell between two filled ones costs more for each empty cell that lies under it.
        for column in columns_in(under_well & filled) {
            well_depths[column] = 0;
        }
        let in_well = left & right & !filled & all;
        under_well = under_well & !filled | in_well;
        for column in columns_in(under_well) {
            well_depths[column] += (in_well >> column & 1) as u8;
            wells += u32::from(well_depths[column]);
        }
        above = filled;
        covered |= filled;
    }
    column_edges += (all & !above).count_ones();
    let costs = [
        (row_edges, ROW_EDGES),
        (column_edges, COLUMN_EDGES),
        (holes, HOLES),
        (wells, WELLS),
        (hole_depth, HOLE_DEPTH),
        (rows_with_holes, ROWS_WITH_HOLES),
        (kinds_of_step(&heights[..=last.into()]), KINDS_OF_STEP),
    ];
    costs.into_iter().map(|(count, cost)| count as f32 * cost).sum()
}

/// What it costs to put a piece in `cells` of `board`: more the higher it is, and less if it fills rows.
pub fn placing_penalty(board: &Board, cells: &[Cell]) -> f32 {
    let rows = cells.iter().map(|cell| cell.row);
    let Some((top, bottom)) = rows.clone().min().zip(rows.max()) else { return 0.0 };
    let height = f32::from(board.rows()) - f32::from(top.0 + bottom.0) / 2.0;
    let mut full_rows = 0;
    let mut cleared_cells = 0;
    for row in (top.0..=bottom.0).map(Row) {
        let own = cells.iter().filter(|cell| cell.row == row).count() as u32;
        if own + filled_bits(board, row).count_ones() == u32::from(board.columns()) {
            full_rows += 1;
            cleared_cells += own;
        }
    }
    LANDING_HEIGHT * height + CLEARED_CELLS * (full_rows * cleared_cells) as f32
}

/// What it has cost to put the cells as high as they are, for a search that sees only positions.
pub fn height_penalty(board: &Board) -> f32 {
    const CELLS_IN_A_PIECE: f32 = 4.0;
    let row_height =
        |row: Row| filled_bits(board, row).count_ones() * u32::from(board.rows() - row.0);
    Row::all(board.rows()).map(row_height).sum::<u32>() as f32 * LANDING_HEIGHT / CELLS_IN_A_PIECE
}

/// The part of the board that lies above the stack, from 0 to 1.
pub fn headroom(board: &Board) -> f32 {
    let free = |column| board.lowest_empty_row(column).map_or(0.0, |row| f32::from(row.number()));
    Column::all(board.columns()).map(free).sum::<f32>() / board.tiles().len() as f32
}

/// How many of the steps from -2 to 2 occur between neighbouring columns. A varied top takes more shapes.
fn kinds_of_step(heights: &[u8]) -> u32 {
    let mut seen = 0u8;
    for pair in heights.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) <= 2) {
        seen |= 1 << (pair[0] + 2 - pair[1]);
    }
    seen.count_ones()
}

fn filled_bits(board: &Board, row: Row) -> u64 {
    board.row(row).iter().rev().fold(0, |bits, tile| bits << 1 | u64::from(tile.is_some()))
}

fn columns_in(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let column = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(column)
    })
}
