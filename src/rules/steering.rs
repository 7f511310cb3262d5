//! Where a steered piece can go. The keys and the list of legal moves both come from here.

use super::{Board, MAX_ROTATIONS, MAX_SIDE, Move, Piece, Shape};

/// The (row, column) shifts tried in turn when a piece has no room to turn where it is.
const KICKS: [(i8, i8); 11] =
    [(0, 0), (0, -1), (0, 1), (1, 0), (-1, 0), (0, -2), (0, 2), (2, 0), (0, -3), (0, 3), (3, 0)];

impl Shape {
    /// A shifted turn must keep one cell in place, so that no piece jumps through a wall.
    pub(super) fn turns_to(&self, next: &Shape) -> Vec<(i8, i8)> {
        let down = next.corner.row as i8 - self.corner.row as i8;
        let right = next.corner.column as i8 - self.corner.column as i8;
        let overlaps = |(rows, columns): (i8, i8)| {
            let moved = |c: &super::Cell| (c.row as i8 + rows, c.column as i8 + columns);
            let held = |at| self.cells.iter().any(|c| (c.row as i8, c.column as i8) == at);
            next.cells.iter().map(moved).any(held)
        };
        let shifts = KICKS.map(|(rows, columns)| (down + rows, right + columns));
        shifts.into_iter().filter(|&shift| shift == shifts[0] || overlaps(shift)).collect()
    }
}

/// A piece inside the board: its rotation, its top row and its leftmost column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub rotation: u8,
    pub row: u8,
    pub column: u8,
}

impl Piece {
    /// Where the piece appears, if it has room: first rotation, box centred, in the top row.
    pub fn spawn(&self, board: &Board) -> Option<Pose> {
        let shape = self.shape(0);
        let box_left = (i16::from(board.columns()) - i16::from(self.box_width)).div_euclid(2);
        let last = shape.places(board).checked_sub(1)?;
        let column = (box_left + i16::from(shape.corner.column)).clamp(0, last.into()) as u8;
        self.shifted(board, Pose { rotation: 0, row: 0, column }, 0, 0)
    }

    /// The pose moved by that much, if there is room there.
    pub fn shifted(&self, board: &Board, pose: Pose, down: i8, right: i8) -> Option<Pose> {
        let shape = self.shape(pose.rotation);
        let row = pose.row.checked_add_signed(down)?;
        let column = pose.column.checked_add_signed(right)?;
        let free = column < shape.places(board)
            && row + shape.height <= board.rows()
            && shape.cells_at(row, column).all(|cell| board.get(cell).is_none());
        free.then_some(Pose { row, column, ..pose })
    }

    /// The pose in the next rotation, shifted if it must be.
    pub fn turned(&self, board: &Board, pose: Pose) -> Option<Pose> {
        let next = Pose { rotation: self.next_rotation(pose.rotation), ..pose };
        let mut turns = self.shape(pose.rotation).turns.iter();
        turns.find_map(|&(down, right)| self.shifted(board, next, down, right))
    }

    /// Where the piece comes to rest if it is let go.
    pub fn fallen(&self, board: &Board, mut pose: Pose) -> Pose {
        while let Some(lower) = self.shifted(board, pose, 1, 0) {
            pose = lower;
        }
        pose
    }

    /// The move that leaves the piece, which is offer number `offer`, resting in `pose`.
    pub fn move_to(&self, board: &Board, offer: u8, pose: Pose) -> Move {
        let shape = self.shape(pose.rotation);
        let straight = shape.landing_row(board, pose.column) == Some(pose.row);
        let row = (!straight).then_some(pose.row);
        Move { offer, column: pose.column, rotation: shape.first_alike, row }
    }

    /// Every resting place that the keys can reach, by rotation, then row, then column.
    pub fn resting_places(&self, board: &Board, mut found: impl FnMut(Pose)) {
        let Some(spawn) = self.spawn(board) else { return };
        let free = self.free_places(board);
        let mut reached = self.flood(&free, spawn);
        for (rotation, shape) in self.rotations.iter().enumerate() {
            if let Ok([first, twin]) =
                reached.get_disjoint_mut([shape.first_alike.into(), rotation])
            {
                first
                    .iter_mut()
                    .zip(&twin[..board.rows().into()])
                    .for_each(|(all, own)| *all |= own);
            }
        }
        for (rotation, _) in self.distinct() {
            let (free, reached) = (&free[usize::from(rotation)], &reached[usize::from(rotation)]);
            for row in 0..board.rows() {
                let mut resting = reached[usize::from(row)] & !free[usize::from(row) + 1];
                while resting != 0 {
                    found(Pose { rotation, row, column: resting.trailing_zeros() as u8 });
                    resting &= resting - 1;
                }
            }
        }
    }

    fn free_places(&self, board: &Board) -> Places {
        let mut empty = [0u64; MAX_SIDE as usize + super::MAX_BOX];
        for row in 0..board.rows() {
            let tiles = board.row(row).iter().rev();
            empty[usize::from(row)] = tiles.fold(0, |bits, t| bits << 1 | u64::from(t.is_none()));
        }
        let mut free = NOWHERE;
        for (shape, free) in self.rotations.iter().zip(&mut free) {
            let free = &mut free[..board.rows().into()];
            free.fill(u64::MAX);
            for cell in &shape.cells {
                for (free, empty) in free.iter_mut().zip(&empty[cell.row.into()..]) {
                    *free &= empty >> cell.column;
                }
            }
        }
        free
    }

    /// Tries every key on a whole row of poses at once, because search lists these constantly.
    fn flood(&self, free: &Places, spawn: Pose) -> Places {
        let (mut reached, mut pending) = (NOWHERE, NOWHERE);
        pending[0][0] = 1 << spawn.column;
        let mut pending_rows = 1u128;
        while pending_rows != 0 {
            let row = pending_rows.trailing_zeros() as usize;
            pending_rows &= pending_rows - 1;
            for (rotation, shape) in self.rotations.iter().enumerate() {
                let mut poses = pending[rotation][row] & !reached[rotation][row];
                if poses == 0 {
                    continue;
                }
                poses = slide(poses, free[rotation][row]);
                reached[rotation][row] |= poses;
                let mut arrive = |rotation: usize, row: usize, poses: u64| {
                    if poses & !reached[rotation][row] != 0 {
                        pending[rotation][row] |= poses;
                        pending_rows |= 1 << row;
                    }
                };
                arrive(rotation, row + 1, poses & free[rotation][row + 1]);
                let next = (rotation + 1) % self.rotations.len();
                for &(down, right) in &shape.turns {
                    let to =
                        row.checked_add_signed(down.into()).filter(|&to| to < free[next].len());
                    let Some(to) = to else { continue };
                    let turned = shift(poses, right) & free[next][to];
                    arrive(next, to, turned);
                    poses &= !shift(turned, -right);
                    if poses == 0 {
                        break;
                    }
                }
            }
        }
        reached
    }
}

/// By rotation and top row, a bit for each leftmost column. One spare row stands for the floor.
type Places = [[u64; MAX_SIDE as usize + 1]; MAX_ROTATIONS];
const NOWHERE: Places = [[0; MAX_SIDE as usize + 1]; MAX_ROTATIONS];

fn shift(poses: u64, right: i8) -> u64 {
    if right >= 0 { poses << right } else { poses >> -right }
}

/// All the poses that Left and Right lead to.
fn slide(mut poses: u64, free: u64) -> u64 {
    loop {
        let wider = (poses | poses << 1 | poses >> 1) & free;
        if wider == poses {
            return poses;
        }
        poses = wider;
    }
}
