//! The grid and what stands in it.

use std::hash::{Hash, Hasher};
use std::num::NonZeroU16;

pub const MAX_SIDE: u8 = 64;
pub const MAX_PLAYERS: u8 = 6;

/// A place in the turn order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    pub const FIRST: Self = Self(0);

    /// The player with this number, counted from 1, in a game of `players`.
    pub fn numbered(number: i64, players: u8) -> Option<Self> {
        (1..=i64::from(players)).contains(&number).then(|| Self(number as u8 - 1))
    }

    pub fn all(players: u8) -> impl Iterator<Item = Self> + Clone {
        (0..players).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn next(self, players: u8) -> Self {
        Self(if self.0 + 1 == players { 0 } else { self.0 + 1 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    Neutral,
    Player(Player),
}

impl Owner {
    /// As [`Player::numbered`], with 0 for neutral.
    pub fn numbered(number: i64, players: u8) -> Option<Self> {
        match number {
            0 => Some(Self::Neutral),
            _ => Player::numbered(number, players).map(Self::Player),
        }
    }

    pub fn number(self) -> u8 {
        self.player().map_or(0, Player::number)
    }

    pub fn player(self) -> Option<Player> {
        match self {
            Self::Neutral => None,
            Self::Player(player) => Some(player),
        }
    }
}

/// What fills a cell: an owner, and the piece it came from. Packed, because search copies boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(NonZeroU16);

impl Tile {
    pub fn new(owner: Owner, piece: u8) -> Self {
        Self(NonZeroU16::MIN | (u16::from(owner.number()) << 1) | (u16::from(piece) << 8))
    }

    pub fn owner(self) -> Owner {
        match self.0.get() as u8 >> 1 {
            0 => Owner::Neutral,
            number => Owner::Player(Player(number - 1)),
        }
    }

    /// An index into the ruleset's offers.
    pub fn piece(self) -> u8 {
        (self.0.get() >> 8) as u8
    }
}

/// A place on the board. Row 0 is the top row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

impl Cell {
    pub fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    columns: u8,
    rows: u8,
    tiles: Vec<Option<Tile>>,
}

impl Hash for Board {
    /// Four cells at a time: repetition and search hash a board for every move.
    fn hash<H: Hasher>(&self, state: &mut H) {
        let bits = |tile: Option<Tile>| u64::from(tile.map_or(0, |tile| tile.0.get()));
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

    /// A board whose bottom rows are `layout`, or the reason why it cannot be one.
    pub fn from_layout(
        columns: u8,
        rows: u8,
        players: u8,
        layout: &[impl AsRef<str>],
    ) -> Result<Self, String> {
        let Some(top) = usize::from(rows).checked_sub(layout.len()) else {
            return Err(format!("it has {} rows, and the board has {rows}", layout.len()));
        };
        let mut board = Self::new(columns, rows);
        for (index, text) in layout.iter().enumerate() {
            let (number, width) = (index + 1, text.as_ref().chars().count());
            if width != usize::from(columns) {
                return Err(format!(
                    "its row {number} is {width} wide, and the board has {columns} columns"
                ));
            }
            for (column, mark) in text.as_ref().chars().enumerate() {
                let player = mark.to_digit(10).and_then(|n| Player::numbered(n.into(), players));
                let owner = match (mark, player) {
                    ('.', _) => continue,
                    ('#', _) => Owner::Neutral,
                    (_, Some(player)) => Owner::Player(player),
                    _ => {
                        return Err(format!(
                            "its row {number} holds {mark:?}; a cell is `.`, `#` or a player from 1 to {players}"
                        ));
                    }
                };
                board.set(Cell::new((top + index) as u8, column as u8), Some(Tile::new(owner, 0)));
            }
        }
        Ok(board)
    }

    /// One string a row from the top, as [`Self::from_layout`] reads them.
    pub fn layout(&self) -> Vec<String> {
        let mark = |tile: &Option<Tile>| match tile.map(Tile::owner) {
            None => '.',
            Some(Owner::Neutral) => '#',
            Some(Owner::Player(player)) => char::from(b'0' + player.number()),
        };
        (0..self.rows).map(|row| self.row(row).iter().map(mark).collect()).collect()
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
        inside.then(|| Cell::new(row as u8, column as u8))
    }

    /// Every cell, row by row from the top.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    #[inline]
    pub fn row(&self, row: u8) -> &[Option<Tile>] {
        &self.tiles[self.index(Cell::new(row, 0))..][..self.columns.into()]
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

    pub fn is_empty(&self) -> bool {
        self.tiles.iter().all(Option::is_none)
    }

    /// Where a disc would land: above the column's highest cell, whatever holes lie under that.
    pub fn lowest_empty_row(&self, column: u8) -> Option<u8> {
        let mut row = 0;
        while row < self.rows && self.get(Cell { row, column }).is_none() {
            row += 1;
        }
        row.checked_sub(1)
    }

    #[inline]
    pub fn column_full(&self, column: u8) -> bool {
        self.get(Cell::new(0, column)).is_some()
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disc_lands_above_the_highest_cell_and_only_the_top_cell_fills_a_column() {
        let board = Board::from_layout(4, 3, 2, &["...#", "..2.", ".1.."]).unwrap();
        let landings = [0, 1, 2, 3].map(|column| board.lowest_empty_row(column));
        assert_eq!(landings, [Some(2), Some(1), Some(0), None]);
        assert_eq!([0, 1, 2, 3].map(|c| board.column_full(c)), [false, false, false, true]);
    }

    #[test]
    fn a_short_layout_sits_at_the_bottom() {
        let board = Board::from_layout(2, 3, 6, &["6#"]).unwrap();
        assert_eq!(board.layout(), ["..", "..", "6#"]);
    }
}
