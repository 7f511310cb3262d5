//! A set of cells that allocates nothing, whatever the size of the board.

use super::{Cell, Column, MAX_SIDE, Row};

pub(super) struct CellBitmap {
    /// By row, a bit for each column.
    columns: [u64; MAX_SIDE as usize],
    /// A bit for each row that has a cell.
    rows: u64,
}

impl CellBitmap {
    pub const EMPTY: Self = Self { columns: [0; MAX_SIDE as usize], rows: 0 };

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.columns[cell.row.index()] >> cell.column.0 & 1 == 1
    }

    /// Says whether the cell is new.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.contains(cell);
        self.columns[cell.row.index()] |= 1 << cell.column.0;
        self.rows |= 1 << cell.row.0;
        is_new
    }

    /// Takes the cells out, by rows from the top left.
    #[inline]
    pub fn drain(&mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(|| {
            if self.rows == 0 {
                return None;
            }
            let row = Row(self.rows.trailing_zeros() as u8);
            let columns = &mut self.columns[row.index()];
            let column = Column(columns.trailing_zeros() as u8);
            *columns &= *columns - 1;
            if *columns == 0 {
                self.rows &= self.rows - 1;
            }
            Some(Cell { row, column })
        })
    }
}
