//! What a player can do with a turn: pieces with their shapes, and actions.

use super::{Board, Cell, Column, Row};

/// The most pieces and actions in one ruleset, together.
pub const MAX_OFFERS: usize = 64;
pub const MAX_ROTATIONS: usize = 4;
/// The side of the largest box that a rotation is written in.
pub const MAX_BOX: usize = 8;

/// The (row, column) shifts tried one after another when a piece has no room to rotate where it is.
const KICKS: [(i8, i8); 11] =
    [(0, 0), (0, -1), (0, 1), (1, 0), (-1, 0), (0, -2), (0, 2), (2, 0), (0, -3), (0, 3), (3, 0)];

/// A piece or an action.
#[derive(Clone, Debug)]
pub struct Offer {
    pub name: String,
    pub kind: OfferKind,
    /// How many each player has for the round.
    pub stock: Option<u32>,
    pub has_allow: bool,
    pub has_play: bool,
}

#[derive(Clone, Debug)]
pub enum OfferKind {
    Piece(Piece),
    Action(Aim),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Column,
    None,
}

impl Offer {
    pub fn piece(&self) -> Option<&Piece> {
        match &self.kind {
            OfferKind::Piece(piece) => Some(piece),
            OfferKind::Action(_) => None,
        }
    }

    pub fn is_aimed(&self) -> bool {
        !matches!(self.kind, OfferKind::Action(Aim::None))
    }

    /// A piece with its own `play` and `allow` may go where it would not fit.
    pub(super) fn must_fit(&self) -> bool {
        !(self.has_play && self.has_allow)
    }
}

#[derive(Clone, Debug)]
pub struct Piece {
    /// They are in the order in which the piece rotates.
    pub rotations: Vec<Shape>,
    /// The width of the box that the piece rotates in.
    pub(super) box_width: u8,
}

/// One rotation of a piece.
#[derive(Clone, Debug)]
pub struct Shape {
    /// Row by row, counted from the shape's own top row and leftmost column.
    pub cells: Vec<Cell>,
    pub width: u8,
    pub height: u8,
    /// Where that corner lies in the piece's box.
    pub corner: Cell,
    /// The first rotation with these same cells, which stands for all of them in moves.
    pub first_alike: u8,
    /// The (row, column) shifts to try when the piece goes to its next rotation.
    pub(super) kicks: Vec<(i8, i8)>,
}

impl Piece {
    pub fn disc() -> Self {
        Self::new(&[vec![vec![true]]])
    }

    /// Each box is rows of equal length with a cell filled. Smaller boxes are centred in the largest.
    pub fn new(boxes: &[Vec<Vec<bool>>]) -> Self {
        let box_height = boxes.iter().map(Vec::len).max().unwrap_or(1);
        let box_width = boxes.iter().map(|rows| rows[0].len()).max().unwrap_or(1);
        let mut rotations: Vec<Shape> = Vec::new();
        for rows in boxes {
            let top = (box_height - rows.len()) / 2;
            let left = (box_width - rows[0].len()) / 2;
            let filled = rows.iter().enumerate().flat_map(|(row, marks)| {
                let columns = (0..marks.len()).filter(|&column| marks[column]);
                columns.map(move |column| {
                    Cell::new(Row((top + row) as u8), Column((left + column) as u8))
                })
            });
            let mut shape = Shape::trimmed(filled.collect());
            let alike = rotations.iter().position(|earlier| earlier.cells == shape.cells);
            shape.first_alike = alike.unwrap_or(rotations.len()) as u8;
            rotations.push(shape);
        }
        for index in 0..rotations.len() {
            let next = &rotations[(index + 1) % rotations.len()];
            rotations[index].kicks = rotations[index].kicks_to(next);
        }
        Self { rotations, box_width: box_width as u8 }
    }

    pub fn shape(&self, rotation: u8) -> &Shape {
        &self.rotations[usize::from(rotation)]
    }

    pub fn next_rotation(&self, rotation: u8) -> u8 {
        (rotation + 1) % self.rotations.len() as u8
    }

    /// The rotations that stand for themselves.
    pub fn distinct(&self) -> impl Iterator<Item = (u8, &Shape)> {
        (0..).zip(&self.rotations).filter(|(rotation, shape)| shape.first_alike == *rotation)
    }

    pub fn is_disc(&self) -> bool {
        self.rotations.iter().all(|shape| shape.cells.len() == 1)
    }
}

impl Shape {
    fn trimmed(mut cells: Vec<Cell>) -> Self {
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
        Self { cells, width, height, corner, first_alike: 0, kicks: Vec::new() }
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
