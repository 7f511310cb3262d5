//! How a steered piece goes from one rotation to another.
//!
//! Each way of rotating has a list of shifts, and takes the first that has room. A piece with
//! `kicks` gives its own lists. Any other piece only rotates forward, with a standard list.

use super::{Cell, Shape};

/// The most shifts that one rotation may try.
pub const MAX_KICKS: usize = 32;

/// The shifts of the box for a piece with no `kicks`.
const STANDARD_SHIFTS: [Shift; 11] =
    [(0, 0), (0, -1), (0, 1), (1, 0), (-1, 0), (0, -2), (0, 2), (2, 0), (0, -3), (0, 3), (3, 0)];

/// Rows down and columns to the right.
pub type Shift = (i8, i8);

/// Which way a key rotates a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotate {
    Forward,
    Back,
    Half,
}

impl Rotate {
    pub const ALL: [Self; 3] = [Self::Forward, Self::Back, Self::Half];

    /// How many steps forward it comes to, for a piece with so many rotations.
    pub fn steps(self, rotations: usize) -> Option<u8> {
        match self {
            Self::Forward => Some(1),
            Self::Back => Some((rotations as u8 - 1).max(1)),
            Self::Half => (rotations == 4).then_some(2),
        }
    }
}

/// One entry of a piece's `kicks`, whose shifts move the piece's box.
pub struct KickEntry {
    pub from: u8,
    pub to: u8,
    pub shifts: Vec<Shift>,
}

/// A way out of one rotation. Its shifts move the corner of the shape, not that of the box.
#[derive(Clone, Debug)]
pub(super) struct Transition {
    pub to: u8,
    pub shifts: Vec<Shift>,
}

impl Transition {
    pub fn with_box_shifts(shapes: &[Shape], from: u8, to: u8, box_shifts: &[Shift]) -> Self {
        let (top, left) = signed(&shapes[usize::from(from)].corner);
        let (next_top, next_left) = signed(&shapes[usize::from(to)].corner);
        let of_corner = |(down, right): &Shift| (next_top - top + down, next_left - left + right);
        Self { to, shifts: box_shifts.iter().map(of_corner).collect() }
    }

    /// A shifted piece must keep one cell in place, so that no piece jumps through a wall.
    pub fn standard(shapes: &[Shape], from: u8) -> Self {
        let to = (from + 1) % shapes.len() as u8;
        let before = &shapes[usize::from(from)].cells;
        let overlaps = |(down, right): Shift| {
            let after = shapes[usize::from(to)].cells.iter().map(signed);
            let mut moved = after.map(|(row, column)| (row + down, column + right));
            moved.any(|place| before.iter().any(|cell| signed(cell) == place))
        };
        let mut transition = Self::with_box_shifts(shapes, from, to, &STANDARD_SHIFTS);
        let in_place = transition.shifts[0];
        transition.shifts.retain(|&shift| shift == in_place || overlaps(shift));
        transition
    }
}

fn signed(cell: &Cell) -> (i8, i8) {
    (cell.row.0 as i8, cell.column.0 as i8)
}
