//! One rotation of a piece: its cells, and where they fit.

use super::{Board, Cell, Column, Fill, FilledOffer, Owner, Row, Tile};

/// A rotation as it is written: rows of equal length, in which `None` is an empty cell.
pub type Drawing = Vec<Vec<Option<Fill>>>;

#[derive(Clone, Debug)]
pub struct Shape {
    /// Row by row, counted from the shape's own top row and leftmost column.
    pub cells: Vec<Cell>,
    /// What each of those cells is made of.
    pub fills: Vec<Fill>,
    pub width: u8,
    pub height: u8,
    /// Where that corner lies in the piece's box.
    pub corner: Cell,
    /// The first rotation with these same cells and fills.
    pub(super) first_twin: u8,
}

impl Shape {
    /// `offset` is where the drawing's top left corner lies in the piece's box.
    pub(super) fn of_drawing(rows: &Drawing, offset: Cell) -> Self {
        let mut cells = Vec::new();
        let mut fills = Vec::new();
        for (row, marks) in (0..).zip(rows) {
            for (column, &fill) in (0..).zip(marks) {
                if let Some(fill) = fill {
                    cells.push(offset.offset_by(Cell::new(Row(row), Column(column))));
                    fills.push(fill);
                }
            }
        }
        let top = cells.iter().map(|cell| cell.row).min().unwrap_or_default();
        let left = cells.iter().map(|cell| cell.column).min().unwrap_or_default();
        let corner = Cell::new(top, left);
        let mut width = 0;
        let mut height = 0;
        for cell in &mut cells {
            *cell = Cell::new(Row(cell.row - top), Column(cell.column - left));
            width = width.max(cell.column.number());
            height = height.max(cell.row.number());
        }
        Self { cells, fills, width, height, corner, first_twin: 0 }
    }

    /// The cells that the shape covers when its top row and leftmost column meet at `corner`.
    pub fn cells_at(&self, corner: Cell) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(move |cell| corner.offset_by(*cell))
    }

    /// As [`Self::cells_at`], with what `owner` puts in each by playing `piece`.
    #[inline]
    pub fn tiles_at(
        &self,
        corner: Cell,
        piece: FilledOffer,
        owner: Owner,
    ) -> impl Iterator<Item = (Cell, Tile)> {
        let tiles = self.fills.iter().map(move |&fill| Tile::new(owner, piece.cell_type(fill)));
        self.cells_at(corner).zip(tiles)
    }

    /// Whether the whole shape is on the board there.
    #[inline]
    pub fn is_inside(&self, board: &Board, corner: Cell) -> bool {
        corner.column.0 < self.places(board) && corner.row.0 + self.height <= board.rows()
    }

    /// Whether the whole shape is on empty cells of the board there.
    #[inline]
    pub fn is_free(&self, board: &Board, corner: Cell) -> bool {
        self.is_inside(board, corner) && self.cells_at(corner).all(|cell| board.get(cell).is_none())
    }

    /// How many columns of `board` the leftmost cell can be in.
    pub fn places(&self, board: &Board) -> u8 {
        (board.columns() + 1).saturating_sub(self.width)
    }

    /// The top row after a straight, rigid drop from above the board, if it ends up inside.
    pub fn landing_row(&self, board: &Board, column: Column) -> Option<Row> {
        if column.0 >= self.places(board) {
            return None;
        }
        self.cells.iter().try_fold(Row(u8::MAX), |top, cell| {
            let resting_row = board.lowest_empty_row(column + cell.column.0)?;
            Some(top.min(Row(resting_row.0.checked_sub(cell.row.0)?)))
        })
    }

    /// Whether [`Self::landing_row`] has an answer, without looking down the whole column.
    pub fn fits(&self, board: &Board, column: Column) -> bool {
        let clear = |cell: Cell| {
            !board.column_full(cell.column)
                && (1..=cell.row.0).all(|row| board.get(Cell::new(Row(row), cell.column)).is_none())
        };
        column.0 < self.places(board)
            && self.height <= board.rows()
            && self.cells_at(Cell::new(Row(0), column)).all(clear)
    }
}
