//! Every place, and every spin, that the keys can bring a steered piece to.
//!
//! Search lists these constantly, so a whole row of poses is one word of bits, and each key is tried
//! on all of them at once. Rows that have gained poses are worked through from the top, until no
//! key leads anywhere new.

use super::{
    Board, Column, FilledOffer, Kick, MAX_BOX, MAX_ROTATIONS, MAX_SIDE, Move, Piece, Pose, Row,
};
use smallvec::SmallVec;

/// By top row, a bit for each leftmost column. One spare row stands for the floor.
type PoseRows = [u64; MAX_SIDE as usize + 1];
type PoseBits = [PoseRows; MAX_ROTATIONS];
const NOWHERE: PoseBits = [[0; MAX_SIDE as usize + 1]; MAX_ROTATIONS];
/// By row, a bit for each column. The spare rows are solid, and let a shape hang over the floor.
type CellRows = [u64; MAX_SIDE as usize + MAX_BOX];

/// Poses in one row that a rotation leaves at rest.
struct Spins {
    rotation: u8,
    row: usize,
    kick: Option<Kick>,
    poses: u64,
}

pub(super) struct Reach<'a> {
    piece: &'a Piece,
    rows: usize,
    empty: CellRows,
    spawn: Pose,
    /// Where the piece has room, and which of those poses the keys lead to.
    free: PoseBits,
    reached: PoseBits,
    spins: SmallVec<[Spins; 32]>,
}

impl<'a> Reach<'a> {
    /// Gives `read` what the keys can do with the piece, if it has room to appear.
    ///
    /// The result is large, so it is lent where it was made rather than returned.
    pub fn explore<T>(piece: &'a Piece, board: &Board, read: impl FnOnce(&Self) -> T) -> Option<T> {
        let mut reach = Self {
            piece,
            rows: board.rows().into(),
            empty: [0; _],
            spawn: piece.spawn(board)?,
            free: NOWHERE,
            reached: NOWHERE,
            spins: SmallVec::new(),
        };
        reach.find_room(board);
        reach.flood();
        Some(read(&reach))
    }

    /// Whether the piece can be left at rest with the cells of `pose`, by a spin or not.
    pub fn has_resting_place(&self, filled: FilledOffer, pose: Pose) -> bool {
        self.rotations_like(pose.rotation, filled)
            .any(|rotation| self.resting(rotation, pose.row.index()) >> pose.column.0 & 1 == 1)
    }

    /// Adds the moves, in order and each once.
    pub fn add_moves(&self, filled: FilledOffer, moves: &mut SmallVec<[Move; 64]>) {
        let first = moves.len();
        let open = self.open_to_the_sky();
        let mut add = |rotation: u8, row: usize, mut poses: u64, kick: Option<Kick>| {
            let cells = &self.piece.shape(rotation).cells;
            let fits = |cell: &super::Cell| open[row + cell.row.index()] >> cell.column.0;
            let straight = cells.iter().map(fits).fold(poses, |all, these| all & these);
            while poses != 0 {
                let column = Column(poses.trailing_zeros() as u8);
                poses &= poses - 1;
                let row = (straight >> column.0 & 1 == 0).then_some(Row(row as u8));
                moves.push(Move { offer: filled.offer, rotation, column, row, kick });
            }
        };
        for rotation in 0..self.piece.rotations.len() as u8 {
            let listed_as = self.piece.first_alike(rotation, filled.slots);
            for row in 0..self.rows {
                let poses = self.resting_with_no_spin(rotation.into(), row);
                if poses != 0 {
                    add(listed_as, row, poses, None);
                }
            }
        }
        for &Spins { rotation, row, kick, poses } in &self.spins {
            add(self.piece.first_alike(rotation, filled.slots), row, poses, kick);
        }
        moves[first..].sort_unstable_by_key(order_of);
        moves.dedup();
    }

    fn rotations_like(&self, rotation: u8, filled: FilledOffer) -> impl Iterator<Item = usize> {
        let all = 0..self.piece.rotations.len();
        all.filter(move |&other| self.piece.first_alike(other as u8, filled.slots) == rotation)
    }

    fn resting(&self, rotation: usize, row: usize) -> u64 {
        self.reached[rotation][row] & !self.free[rotation][row + 1]
    }

    /// A piece with `spin` must have come there by falling, by shifting or by appearing.
    fn resting_with_no_spin(&self, rotation: usize, row: usize) -> u64 {
        let resting = self.resting(rotation, row);
        if !self.piece.has_spin || resting == 0 {
            return resting;
        }
        let reached = &self.reached[rotation];
        let from_above = row.checked_sub(1).map_or(0, |above| reached[above]);
        let is_spawn_row = rotation == 0 && row == self.spawn.row.index();
        let appearing = u64::from(is_spawn_row) << self.spawn.column.0;
        resting & (from_above | reached[row] << 1 | reached[row] >> 1 | appearing)
    }

    /// The empty cells that have only empty cells above them, which is where a straight drop goes.
    fn open_to_the_sky(&self) -> CellRows {
        let mut open = self.empty;
        for row in 1..self.rows {
            open[row] &= open[row - 1];
        }
        open
    }

    fn find_room(&mut self, board: &Board) {
        for row in Row::all(board.rows()) {
            let tiles = board.row(row).iter().rev();
            self.empty[row.index()] = tiles.fold(0, |bits, t| bits << 1 | u64::from(t.is_none()));
        }
        for (shape, free) in self.piece.rotations.iter().zip(&mut self.free) {
            let free = &mut free[..self.rows];
            free.fill(u64::MAX);
            for cell in &shape.cells {
                for (free, empty) in free.iter_mut().zip(&self.empty[cell.row.index()..]) {
                    *free &= empty >> cell.column.0;
                }
            }
        }
    }

    fn flood(&mut self) {
        let Self { piece, free, reached, spins, spawn, rows, .. } = self;
        let mut pending = NOWHERE;
        pending[0][spawn.row.index()] = 1 << spawn.column.0;
        let mut pending_rows = 1u64 << spawn.row.0;
        while pending_rows != 0 {
            let row = pending_rows.trailing_zeros() as usize;
            pending_rows &= pending_rows - 1;
            for (rotation, transitions) in piece.transitions.iter().enumerate() {
                let poses = pending[rotation][row] & !reached[rotation][row];
                if poses == 0 {
                    continue;
                }
                let poses = spread_sideways(poses, free[rotation][row]);
                reached[rotation][row] |= poses;
                let mut arrive = |rotation: usize, row: usize, poses: u64| {
                    if poses & !reached[rotation][row] != 0 {
                        pending[rotation][row] |= poses;
                        pending_rows |= 1 << row;
                    }
                };
                arrive(rotation, row + 1, poses & free[rotation][row + 1]);
                for transition in transitions {
                    let next = usize::from(transition.to);
                    let mut refused = poses;
                    for (number, &(down, right)) in (1..).zip(&transition.shifts) {
                        let to = row.wrapping_add_signed(down.into());
                        if to >= *rows {
                            continue;
                        }
                        let rotated = shift(refused, right) & free[next][to];
                        arrive(next, to, rotated);
                        let at_rest = rotated & !free[next][to + 1];
                        if piece.has_spin && at_rest != 0 {
                            let kick = Kick::new(number);
                            spins.push(Spins {
                                rotation: transition.to,
                                row: to,
                                kick,
                                poses: at_rest,
                            });
                        }
                        refused &= !shift(rotated, -right);
                        if refused == 0 {
                            break;
                        }
                    }
                }
            }
        }
    }
}

/// By rotation, column, row and kick, as one number because that is quicker to sort by.
fn order_of(mv: &Move) -> u32 {
    let row = mv.row.map_or(0, Row::number);
    u32::from_be_bytes([mv.rotation, mv.column.0, row, mv.kick.map_or(0, Kick::get)])
}

fn shift(poses: u64, right: i8) -> u64 {
    let distance = right.unsigned_abs().into();
    if right >= 0 { poses.unbounded_shl(distance) } else { poses.unbounded_shr(distance) }
}

/// All the poses that Left and Right lead to.
fn spread_sideways(mut poses: u64, free: u64) -> u64 {
    loop {
        let wider = (poses | poses << 1 | poses >> 1) & free;
        if wider == poses {
            return poses;
        }
        poses = wider;
    }
}
