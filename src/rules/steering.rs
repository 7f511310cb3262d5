//! Where a steered piece can go. The keys and the list of legal moves both come from here.

use super::{Board, Cell, Column, FilledOffer, MAX_ROTATIONS, MAX_SIDE, Move, Piece, Row, Slots};

/// A piece inside the board: its rotation, its top row and its leftmost column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub rotation: u8,
    pub row: Row,
    pub column: Column,
}

impl Pose {
    /// Where the piece's top row and its leftmost column meet.
    pub fn corner(self) -> Cell {
        Cell::new(self.row, self.column)
    }
}

impl Piece {
    /// Where the piece appears, if it has room: in its first rotation, with its box centred.
    pub fn spawn(&self, board: &Board) -> Option<Pose> {
        let shape = self.shape(0);
        let box_left = (i16::from(board.columns()) - i16::from(self.box_width)).div_euclid(2);
        let last = shape.places(board).checked_sub(1)?;
        let column = (box_left + i16::from(shape.corner.column)).clamp(0, last.into()) as u8;
        self.shifted(board, Pose { rotation: 0, row: self.spawn_row, column: Column(column) }, 0, 0)
    }

    /// The pose moved by that much, if there is room there.
    pub fn shifted(&self, board: &Board, pose: Pose, down: i8, right: i8) -> Option<Pose> {
        let shape = self.shape(pose.rotation);
        let row = pose.row.shifted(down)?;
        let column = pose.column.shifted(right)?;
        shape.is_free(board, Cell::new(row, column)).then_some(Pose { row, column, ..pose })
    }

    /// The pose in the next rotation, shifted if it must be.
    pub fn rotated(&self, board: &Board, pose: Pose) -> Option<Pose> {
        let next = Pose { rotation: self.next_rotation(pose.rotation), ..pose };
        let mut kicks = self.shape(pose.rotation).kicks.iter();
        kicks.find_map(|&(down, right)| self.shifted(board, next, down, right))
    }

    /// Where the piece comes to rest if it is let go.
    pub fn fallen(&self, board: &Board, mut pose: Pose) -> Pose {
        while let Some(lower) = self.shifted(board, pose, 1, 0) {
            pose = lower;
        }
        pose
    }

    /// The move that leaves the piece, which is `filled`, resting in `pose`.
    pub fn move_to(&self, board: &Board, filled: FilledOffer, pose: Pose) -> Move {
        let shape = self.shape(pose.rotation);
        let straight = shape.landing_row(board, pose.column) == Some(pose.row);
        let row = (!straight).then_some(pose.row);
        let rotation = self.first_alike(pose.rotation, filled.slots);
        Move { offer: filled.offer, column: pose.column, rotation, row }
    }

    /// Every resting place that the keys can reach, by rotation, then row, then column.
    pub fn resting_places(&self, board: &Board, slots: Slots, mut found: impl FnMut(Pose)) {
        let Some(spawn) = self.spawn(board) else { return };
        let free = self.free_places(board);
        let mut reached = self.flood(&free, spawn);
        for rotation in 0..self.rotations.len() {
            let first_alike = self.first_alike(rotation as u8, slots);
            if let Ok([first, twin]) = reached.get_disjoint_mut([first_alike.into(), rotation]) {
                first
                    .iter_mut()
                    .zip(&twin[..board.rows().into()])
                    .for_each(|(all, own)| *all |= own);
            }
        }
        for (rotation, _) in self.distinct(slots) {
            let free = &free[usize::from(rotation)];
            let reached = &reached[usize::from(rotation)];
            for row in Row::all(board.rows()) {
                let mut resting = reached[row.index()] & !free[row.index() + 1];
                while resting != 0 {
                    found(Pose { rotation, row, column: Column(resting.trailing_zeros() as u8) });
                    resting &= resting - 1;
                }
            }
        }
    }

    fn free_places(&self, board: &Board) -> PoseBits {
        let mut empty = [0u64; MAX_SIDE as usize + super::MAX_BOX];
        for row in Row::all(board.rows()) {
            let tiles = board.row(row).iter().rev();
            empty[row.index()] = tiles.fold(0, |bits, t| bits << 1 | u64::from(t.is_none()));
        }
        let mut free = NOWHERE;
        for (shape, free) in self.rotations.iter().zip(&mut free) {
            let free = &mut free[..board.rows().into()];
            free.fill(u64::MAX);
            for cell in &shape.cells {
                for (free, empty) in free.iter_mut().zip(&empty[cell.row.index()..]) {
                    *free &= empty >> cell.column.0;
                }
            }
        }
        free
    }

    /// Tries every key on a whole row of poses at once, because search lists these constantly.
    fn flood(&self, free: &PoseBits, spawn: Pose) -> PoseBits {
        let mut reached = NOWHERE;
        let mut pending = NOWHERE;
        pending[0][spawn.row.index()] = 1 << spawn.column.0;
        let mut pending_rows = 1u128 << spawn.row.0;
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
                for &(down, right) in &shape.kicks {
                    let to =
                        row.checked_add_signed(down.into()).filter(|&to| to < free[next].len());
                    let Some(to) = to else { continue };
                    let rotated = shift(poses, right) & free[next][to];
                    arrive(next, to, rotated);
                    poses &= !shift(rotated, -right);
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
type PoseBits = [[u64; MAX_SIDE as usize + 1]; MAX_ROTATIONS];
const NOWHERE: PoseBits = [[0; MAX_SIDE as usize + 1]; MAX_ROTATIONS];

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
