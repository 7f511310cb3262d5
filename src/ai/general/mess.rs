//! How hard a stack is to go on building, for someone who plays alone.

use crate::rules::{Board, MAX_SIDE};

/// What it would cost to tidy the board, where one covered hole is about 1. The features are those
/// of Pierre Dellacherie's player: height, edges along rows and columns, holes and wells.
pub fn mess(board: &Board) -> f32 {
    let last = board.columns() - 1;
    let (all, walls) = (u64::MAX >> (63 - last), (1, 1 << last));
    let (mut heights, mut across, mut down, mut holes, mut wells) = (0, 0, 0, 0, 0);
    let (mut above, mut covered, mut in_well) = (0, 0, 0u64);
    let mut depths = [0; MAX_SIDE as usize];
    for row in 0..board.rows() {
        let tiles = board.row(row).iter().rev();
        let filled = tiles.fold(0, |bits, tile| bits << 1 | u64::from(tile.is_some()));
        if filled | covered == 0 {
            across += 2;
            continue;
        }
        let (left, right) = (filled << 1 | walls.0, filled >> 1 | walls.1);
        heights += filled.count_ones() * u32::from(board.rows() - row);
        across += ((filled ^ left) & all).count_ones() + u32::from(filled & walls.1 == 0);
        down += (filled ^ above).count_ones();
        holes += (covered & !filled).count_ones();
        let was_in_well = std::mem::replace(&mut in_well, left & right & !filled & all);
        let mut columns = in_well;
        while columns != 0 {
            let column = columns.trailing_zeros() as usize;
            columns &= columns - 1;
            depths[column] = if was_in_well >> column & 1 == 1 { depths[column] + 1 } else { 1 };
            wells += depths[column];
        }
        (above, covered) = (filled, covered | filled);
    }
    down += (all & !above).count_ones();
    let costs = [(heights, 0.03), (across, 0.12), (down, 0.35), (holes, 0.3), (wells, 0.12)];
    costs.into_iter().map(|(count, cost)| count as f32 * cost).sum()
}

/// The part of the board that lies above the stack, from 0 to 1.
pub fn headroom(board: &Board) -> f32 {
    let free = |column| board.lowest_empty_row(column).map_or(0.0, |row| f32::from(row + 1));
    (0..board.columns()).map(free).sum::<f32>() / board.cells().count() as f32
}
