//! What a player can do with a turn: pieces with their shapes, and actions.

use super::{Board, Cell};

/// The most pieces and actions in one ruleset, together.
pub const MAX_OFFERS: usize = 64;
pub const MAX_ROTATIONS: usize = 4;
/// The side of the largest box that a rotation is written in.
pub const MAX_BOX: usize = 8;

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
    /// In turning order.
    pub rotations: Vec<Shape>,
    /// The width of the box that the piece turns in.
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
    /// The (row, column) shifts to try on turning to the next rotation.
    pub(super) turns: Vec<(i8, i8)>,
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
            let (top, left) = ((box_height - rows.len()) / 2, (box_width - rows[0].len()) / 2);
            let filled = rows.iter().enumerate().flat_map(|(row, marks)| {
                let columns = (0..marks.len()).filter(|&column| marks[column]);
                columns.map(move |column| Cell::new((top + row) as u8, (left + column) as u8))
            });
            let mut shape = Shape::trimmed(filled.collect());
            let alike = rotations.iter().position(|earlier| earlier.cells == shape.cells);
            shape.first_alike = alike.unwrap_or(rotations.len()) as u8;
            rotations.push(shape);
        }
        for index in 0..rotations.len() {
            let next = &rotations[(index + 1) % rotations.len()];
            rotations[index].turns = rotations[index].turns_to(next);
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
        let least = |of: fn(&Cell) -> u8| cells.iter().map(of).min().unwrap_or(0);
        let corner = Cell::new(least(|cell| cell.row), least(|cell| cell.column));
        let (mut width, mut height) = (0, 0);
        for cell in &mut cells {
            *cell = Cell::new(cell.row - corner.row, cell.column - corner.column);
            (width, height) = (width.max(cell.column + 1), height.max(cell.row + 1));
        }
        Self { cells, width, height, corner, first_alike: 0, turns: Vec::new() }
    }

    /// The cells covered with the top row at `row` and the leftmost column at `column`.
    pub fn cells_at(&self, row: u8, column: u8) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(move |cell| Cell::new(row + cell.row, column + cell.column))
    }

    /// How many columns of `board` the leftmost cell can be in.
    pub fn places(&self, board: &Board) -> u8 {
        (board.columns() + 1).saturating_sub(self.width)
    }

    /// The top row after a straight, rigid drop from above the board, if it ends up inside.
    pub fn landing_row(&self, board: &Board, column: u8) -> Option<u8> {
        if column >= self.places(board) {
            return None;
        }
        self.cells.iter().try_fold(u8::MAX, |top, cell| {
            Some(top.min(board.lowest_empty_row(column + cell.column)?.checked_sub(cell.row)?))
        })
    }

    /// Whether [`Self::landing_row`] has an answer, without looking down the whole column.
    pub fn fits(&self, board: &Board, column: u8) -> bool {
        let clear = |cell: Cell| {
            !board.column_full(cell.column)
                && (1..=cell.row).all(|row| board.get(Cell { row, ..cell }).is_none())
        };
        column < self.places(board)
            && self.height <= board.rows()
            && self.cells_at(0, column).all(clear)
    }
}
