//! Counts the stretches of the board that could still become someone's line.
//!
//! A window is a run of cells as long as a line. Each window keeps how many cells each owner has in
//! it, and a changed cell updates only the windows that run through it.

use crate::rules::{Board, MAX_SIDE, Player, Row, Ruleset, Tile};

const DIRECTIONS: [(i64, i64); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
/// A window holds from none of a player's cells to a whole side's.
const COUNTS: usize = MAX_SIDE as usize + 1;

/// Every window of one length. Boards in a search differ by a few cells, so it keeps the last one
/// and works only on the difference.
pub struct LineWindows {
    length: u8,
    tiles: Vec<Option<Tile>>,
    /// For each cell, the windows that run through it.
    through: Vec<Vec<u16>>,
    /// For each window, one byte for each owner's number of cells in it.
    contents: Vec<u64>,
    /// How many windows there are of each [`class`].
    tally: [i32; 8 * COUNTS],
}

impl LineWindows {
    pub fn new(rules: &Ruleset, length: u8) -> Self {
        let board = &rules.layout;
        let columns = i64::from(rules.columns());
        let mut through = vec![Vec::new(); board.cells().count()];
        let mut count = 0;
        for (start, (down, right)) in board.cells().flat_map(|c| DIRECTIONS.map(|way| (c, way))) {
            let along = |steps: i64| {
                let column = i64::from(start.column) + right * steps;
                let column = if rules.wrap { column.rem_euclid(columns) } else { column };
                board.cell(i64::from(start.row) + down * steps, column)
            };
            if along(i64::from(length) - 1).is_some() && (down != 0 || length <= rules.columns()) {
                for cell in (0..length.into()).filter_map(along) {
                    let index = cell.row.index() * columns as usize + cell.column.index();
                    through[index].push(count);
                }
                count += 1;
            }
        }
        let tiles = vec![None; through.len()];
        let contents = vec![0; count.into()];
        Self { length, tiles, through, contents, tally: [0; 8 * COUNTS] }
    }

    pub fn update(&mut self, board: &Board) {
        let byte = |tile: Option<Tile>| tile.map_or(0, |tile| 1u64 << (8 * tile.owner().number()));
        let columns = usize::from(board.columns());
        for (row, known) in self.tiles.chunks_exact_mut(columns).enumerate() {
            for (column, (known, &tile)) in
                known.iter_mut().zip(board.row(Row(row as u8))).enumerate()
            {
                if *known == tile {
                    continue;
                }
                let change = byte(tile).wrapping_sub(byte(std::mem::replace(known, tile)));
                for &window in &self.through[row * columns + column] {
                    let contents = &mut self.contents[usize::from(window)];
                    self.tally[class(*contents)] -= 1;
                    *contents = contents.wrapping_add(change);
                    self.tally[class(*contents)] += 1;
                }
            }
        }
    }

    /// How many windows hold one of the player's cells and nobody else's, how many two, and so on.
    pub fn held_by(&self, player: Player) -> &[i32] {
        &self.tally[usize::from(player.number()) * COUNTS + 1..][..self.length.into()]
    }
}

/// A window's only owner and their number of cells, as an index. Mixed windows are class 0.
fn class(contents: u64) -> usize {
    let owner = (contents | 1 << 63).trailing_zeros() as usize / 8;
    let count = (contents >> (8 * owner)) as usize;
    if count < COUNTS { owner * COUNTS + count } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mods::testing::inline;

    #[test]
    fn it_counts_unshared_windows_whatever_board_came_before() {
        let rules = inline("return { columns = 5, rows = 2, win_length = 3, wrap = true }").rules;
        let mut windows = LineWindows::new(&rules, 3);
        for layout in [["2#221", "12121"], ["....2", "11.#1"]] {
            windows.update(&Board::from_layout(5, 2, 2, &layout).unwrap());
        }
        // Columns 1-3 hold two of the first player's, and 5-2 three. The others meet the neutral
        // cell.
        assert_eq!(windows.held_by(Player::FIRST), [0, 1, 1]);
        assert_eq!(windows.held_by(Player::FIRST.next(2)), [3, 0, 0]);
    }
}
