//! The grid and what stands in it.

use super::cell::{Cell, Column, Row};
use super::player::{Owner, Player};
use super::tile::Tile;
use std::hash::{Hash, Hasher};
use wide::i16x16;

pub const MAX_SIDE: u8 = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    columns: u8,
    rows: u8,
    tiles: Vec<Option<Tile>>,
}

impl Hash for Board {
    /// Four cells at a time: repetition and search hash a board for every move.
    fn hash<H: Hasher>(&self, state: &mut H) {
        let bits = |tile: Option<Tile>| u64::from(tile.map_or(0, Tile::bits));
        let (fours, rest) = self.tiles.as_chunks();
        for &[a, b, c, d] in fours {
            state.write_u64(bits(a) | bits(b) << 16 | bits(c) << 32 | bits(d) << 48);
        }
        rest.iter().for_each(|&tile| state.write_u64(bits(tile)));
    }
}

impl Board {
    pub fn new(columns: u8, rows: u8) -> Self {
        Self { columns, rows, tiles: vec![None; usize::from(columns) * usize::from(rows)] }
    }

    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        self.columns = other.columns;
        self.rows = other.rows;
        self.tiles.clone_from(&other.tiles);
    }

    /// What is in each cell, row by row from the top.
    #[inline]
    pub fn tiles(&self) -> &[Option<Tile>] {
        &self.tiles
    }

    pub fn columns(&self) -> u8 {
        self.columns
    }

    pub fn rows(&self) -> u8 {
        self.rows
    }

    /// The cell at these coordinates, if they are on the board.
    #[inline]
    pub fn cell(&self, row: i64, column: i64) -> Option<Cell> {
        let inside =
            (0..self.rows.into()).contains(&row) && (0..self.columns.into()).contains(&column);
        inside.then(|| Cell::new(Row(row as u8), Column(column as u8)))
    }

    /// Every cell, row by row from the top.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        Row::all(self.rows)
            .flat_map(move |row| Column::all(columns).map(move |column| Cell { row, column }))
    }

    #[inline]
    pub fn row(&self, row: Row) -> &[Option<Tile>] {
        &self.tiles[self.index(Cell::new(row, Column(0)))..][..self.columns.into()]
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        self.tiles[self.index(cell)]
    }

    #[inline]
    pub fn owner(&self, cell: Cell) -> Option<Owner> {
        self.get(cell).map(Tile::owner)
    }

    /// Returns what was there.
    #[inline]
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) -> Option<Tile> {
        let index = self.index(cell);
        std::mem::replace(&mut self.tiles[index], tile)
    }

    pub fn empty_cells(&self) -> usize {
        self.tiles.iter().filter(|tile| tile.is_none()).count()
    }

    pub fn is_full(&self) -> bool {
        !self.tiles.contains(&None)
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.iter().all(Option::is_none)
    }

    /// Where a disc would land: above the column's highest cell, whatever holes lie under that.
    #[inline]
    pub fn lowest_empty_row(&self, column: Column) -> Option<Row> {
        let mut row = 0;
        let mut index = column.index();
        while self.tiles.get(index) == Some(&None) {
            row += 1;
            index += usize::from(self.columns);
        }
        Row(row).shifted(-1)
    }

    #[inline]
    pub fn column_full(&self, column: Column) -> bool {
        self.get(Cell::new(Row(0), column)).is_some()
    }

    /// A bit for each of a player's cells, at its [`Self::index`]. The board has at most 128.
    #[inline]
    pub(super) fn bits_of(&self, player: Player) -> u128 {
        const LANES: usize = 16;
        let tiles: &[i16] = bytemuck::cast_slice(&self.tiles);
        let (owner_mask, owner) = Tile::owner_pattern(player);
        let bits_from = |lanes: &[i16; LANES]| {
            let is_own =
                (i16x16::from(*lanes) & i16x16::splat(owner_mask)).simd_eq(i16x16::splat(owner));
            u128::from(is_own.to_bitmask())
        };
        let Some(last) = tiles.last_chunk() else {
            let mut lanes = [0; LANES];
            lanes[..tiles.len()].copy_from_slice(tiles);
            return bits_from(&lanes);
        };
        let whole =
            tiles.as_chunks().0.iter().rfold(0, |bits, lanes| bits << LANES | bits_from(lanes));
        whole | bits_from(last) << (tiles.len() - LANES)
    }

    /// A cell's place among the [`Self::tiles`].
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row.index() * usize::from(self.columns) + cell.column.index()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disc_lands_above_the_highest_cell_and_only_the_top_cell_fills_a_column() {
        let board = Board::from_layout(4, 3, 2, &[], &["...#", "..2.", ".1.."]).unwrap();
        let landings = [0, 1, 2, 3].map(|column| board.lowest_empty_row(Column(column)));
        assert_eq!(landings, [Some(Row(2)), Some(Row(1)), Some(Row(0)), None]);
        assert_eq!([0, 1, 2, 3].map(|c| board.column_full(Column(c))), [false, false, false, true]);
    }
}
