//! How hard a stack is to go on building, for someone who plays alone.
//!
//! The board is read from the top, with each row as one word of bits, so that a row can be compared
//! with its neighbours and with the row above it in a few operations.

use crate::rules::{Board, Column, MAX_SIDE, Row};

/// What it would cost to tidy the board, where one covered hole is about 1. The features are those
/// of Pierre Dellacherie's player: height, edges along rows and columns, holes and wells.
pub fn stack_penalty(board: &Board) -> f32 {
    let last = board.columns() - 1;
    let all = u64::MAX >> (63 - last);
    let left_wall = 1;
    let right_wall = 1 << last;
    let mut heights = 0;
    let mut row_edges = 0;
    let mut column_edges = 0;
    let mut holes = 0;
    let mut wells = 0;
    // These three have a bit for each column, and describe the rows that have been read.
    let mut above = 0;
    let mut covered = 0;
    let mut in_well = 0u64;
    let mut depths = [0; MAX_SIDE as usize];
    for row in 0..board.rows() {
        let tiles = board.row(Row(row)).iter().rev();
        let filled = tiles.fold(0, |bits, tile| bits << 1 | u64::from(tile.is_some()));
        if filled | covered == 0 {
            row_edges += 2;
            continue;
        }
        let left = filled << 1 | left_wall;
        let right = filled >> 1 | right_wall;
        heights += filled.count_ones() * u32::from(board.rows() - row);
        row_edges += ((filled ^ left) & all).count_ones() + u32::from(filled & right_wall == 0);
        column_edges += (filled ^ above).count_ones();
        holes += (covered & !filled).count_ones();
        let was_in_well = std::mem::replace(&mut in_well, left & right & !filled & all);
        let mut columns = in_well;
        while columns != 0 {
            let column = columns.trailing_zeros() as usize;
            columns &= columns - 1;
            depths[column] = if was_in_well >> column & 1 == 1 { depths[column] + 1 } else { 1 };
            wells += depths[column];
        }
        above = filled;
        covered |= filled;
    }
    column_edges += (all & !above).count_ones();
    let costs =
        [(heights, 0.03), (row_edges, 0.12), (column_edges, 0.35), (holes, 0.3), (wells, 0.12)];
    costs.into_iter().map(|(count, cost)| count as f32 * cost).sum()
}

/// The part of the board that lies above the stack, from 0 to 1.
pub fn headroom(board: &Board) -> f32 {
    let free = |column| board.lowest_empty_row(column).map_or(0.0, |row| f32::from(row.number()));
    Column::all(board.columns()).map(free).sum::<f32>() / board.cells().count() as f32
}
