//! A piece, and its shape in each rotation.

use super::{Board, Cell, Column, Fill, FilledOffer, KindId, OfferId, Owner, Row, Slots, Tile};

pub const MAX_ROTATIONS: usize = 4;
/// The side of the largest box that a rotation is written in.
pub const MAX_BOX: usize = 8;

/// The (row, column) shifts tried one after another when a piece has no room to rotate where it is.
const KICKS: [(i8, i8); 11] =
    [(0, 0), (0, -1), (0, 1), (1, 0), (-1, 0), (0, -2), (0, 2), (2, 0), (0, -3), (0, 3), (3, 0)];

/// A rotation as it is written: rows of equal length, in which `None` is an empty cell.
pub type Drawing = Vec<Vec<Option<Fill>>>;

#[derive(Clone, Debug)]
pub struct Piece {
    /// They are in the order in which the piece rotates.
    pub rotations: Vec<Shape>,
    /// The width of the box that the piece rotates in.
    pub(super) box_width: u8,
    /// The row of the top cell when the piece appears to be steered.
    pub(super) spawn_row: Row,
    pub slot_count: u8,
    /// The kinds that a slot can be dealt. One that is listed twice is twice as likely.
    pub slot_kinds: Vec<KindId>,
}

/// One rotation of a piece.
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
    first_twin: u8,
    /// The (row, column) shifts to try when the piece goes to its next rotation.
    pub(super) kicks: Vec<(i8, i8)>,
}

impl Piece {
    /// Each drawing has a cell filled. Smaller ones are centred in the box of the largest.
    pub fn new(drawings: &[Drawing], slot_kinds: Vec<KindId>, hidden_rows: u8) -> Self {
        let box_height = drawings.iter().map(Vec::len).max().unwrap_or(1);
        let box_width = drawings.iter().map(|rows| rows[0].len()).max().unwrap_or(1);
        let mut rotations: Vec<Shape> = Vec::new();
        for rows in drawings {
            let top = Row((box_height - rows.len()) as u8 / 2);
            let left = Column((box_width - rows[0].len()) as u8 / 2);
            let mut shape = Shape::of_drawing(rows, Cell::new(top, left));
            let is_twin = |other: &Shape| other.cells == shape.cells && other.fills == shape.fills;
            shape.first_twin = rotations.iter().position(is_twin).unwrap_or(rotations.len()) as u8;
            rotations.push(shape);
        }
        for index in 0..rotations.len() {
            let next = &rotations[(index + 1) % rotations.len()];
            rotations[index].kicks = rotations[index].kicks_to(next);
        }
        let slot_number = |fill: &Fill| if let Fill::Slot(slot) = fill { slot + 1 } else { 0 };
        Self {
            box_width: box_width as u8,
            spawn_row: Row(hidden_rows.saturating_sub(rotations[0].height)),
            slot_count: rotations[0].fills.iter().map(slot_number).max().unwrap_or(0),
            slot_kinds,
            rotations,
        }
    }

    pub fn shape(&self, rotation: u8) -> &Shape {
        &self.rotations[usize::from(rotation)]
    }

    pub fn next_rotation(&self, rotation: u8) -> u8 {
        (rotation + 1) % self.rotations.len() as u8
    }

    /// The first rotation that puts the same kinds in the same cells. It stands for this one in moves.
    #[inline]
    pub fn first_alike(&self, rotation: u8, slots: Slots) -> u8 {
        let shape = self.shape(rotation);
        if self.slot_count == 0 {
            return shape.first_twin;
        }
        let filled = FilledOffer { offer: OfferId::FIRST, slots };
        let is_alike = |other: &Shape| {
            let mut fills = other.fills.iter().zip(&shape.fills);
            other.cells == shape.cells
                && fills.all(|(&one, &other)| filled.cell_type(one) == filled.cell_type(other))
        };
        self.rotations.iter().position(is_alike).map_or(rotation, |index| index as u8)
    }

    /// The rotations that stand for themselves.
    pub fn distinct(&self, slots: Slots) -> impl Iterator<Item = (u8, &Shape)> {
        let rotations = (0..).zip(&self.rotations);
        rotations.filter(move |&(rotation, _)| self.first_alike(rotation, slots) == rotation)
    }

    /// Whether rotating it can ever make a difference.
    pub fn can_rotate(&self) -> bool {
        self.rotations.iter().any(|shape| shape.first_twin != 0)
    }

    /// Whether it has one cell in every rotation.
    pub fn is_disc(&self) -> bool {
        self.rotations.iter().all(|shape| shape.cells.len() == 1)
    }
}

impl Shape {
    /// `offset` is where the drawing's top left corner lies in the piece's box.
    fn of_drawing(rows: &Drawing, offset: Cell) -> Self {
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
        Self { cells, fills, width, height, corner, first_twin: 0, kicks: Vec::new() }
    }

    /// A rotation that is shifted must keep one cell in place, so that no piece jumps through a wall.
    fn kicks_to(&self, next: &Self) -> Vec<(i8, i8)> {
        let signed = |cell: &Cell| (cell.row.0 as i8, cell.column.0 as i8);
        let (top, left) = signed(&self.corner);
        let (next_top, next_left) = signed(&next.corner);
        let overlaps = |(down, right): (i8, i8)| {
            let mut moved =
                next.cells.iter().map(signed).map(|(row, column)| (row + down, column + right));
            moved.any(|place| self.cells.iter().any(|cell| signed(cell) == place))
        };
        let shifts = KICKS.map(|(down, right)| (next_top - top + down, next_left - left + right));
        shifts.into_iter().filter(|&shift| shift == shifts[0] || overlaps(shift)).collect()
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
