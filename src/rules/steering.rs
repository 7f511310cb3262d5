//! What each key does to a steered piece. `reach.rs` does the same for all the keys at once.

use super::{Board, Cell, Column, FilledOffer, Kick, Move, Piece, Rotate, Row};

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
    /// Where the piece appears, if it has room.
    pub fn spawn(&self, board: &Board) -> Option<Pose> {
        self.shifted(board, self.starting_pose(board)?, 0, 0)
    }

    /// Where it would appear, whether or not it has room: in its first rotation, with its box centred.
    pub fn starting_pose(&self, board: &Board) -> Option<Pose> {
        let shape = self.shape(0);
        let box_left = (i16::from(board.columns()) - i16::from(self.box_width)).div_euclid(2);
        let last = shape.places(board).checked_sub(1)?;
        let column = (box_left + i16::from(shape.corner.column)).clamp(0, last.into()) as u8;
        Some(Pose { rotation: 0, row: self.spawn_row, column: Column(column) })
    }

    /// The pose moved by that much, if there is room there.
    pub fn shifted(&self, board: &Board, pose: Pose, down: i8, right: i8) -> Option<Pose> {
        let shape = self.shape(pose.rotation);
        let row = pose.row.shifted(down)?;
        let column = pose.column.shifted(right)?;
        shape.is_free(board, Cell::new(row, column)).then_some(Pose { row, column, ..pose })
    }

    /// The pose after a key has rotated the piece, and the kick to note if the piece has `spin`.
    pub fn rotated(&self, board: &Board, pose: Pose, way: Rotate) -> Option<(Pose, Option<Kick>)> {
        let steps = way.steps(self.rotations.len())?;
        if self.has_own_kicks {
            let (pose, kick) = self.rotated_by(board, pose, steps)?;
            return Some((pose, self.has_spin.then_some(kick)));
        }
        // Going forward step by step reaches no place that the forward key alone could not.
        let pose = (0..steps).try_fold(pose, |pose, _| Some(self.rotated_by(board, pose, 1)?.0))?;
        Some((pose, None))
    }

    fn rotated_by(&self, board: &Board, pose: Pose, steps: u8) -> Option<(Pose, Kick)> {
        let next = Pose { rotation: self.rotation_after(pose.rotation, steps), ..pose };
        let transitions = &self.transitions[usize::from(pose.rotation)];
        let transition = transitions.iter().find(|transition| transition.to == next.rotation)?;
        (1..).zip(&transition.shifts).find_map(|(number, &(down, right))| {
            Some((self.shifted(board, next, down, right)?, Kick::new(number)?))
        })
    }

    /// Where the piece comes to rest if it is let go.
    pub fn fallen(&self, board: &Board, mut pose: Pose) -> Pose {
        while let Some(lower) = self.shifted(board, pose, 1, 0) {
            pose = lower;
        }
        pose
    }

    /// The move made by letting go. A piece that has to fall first loses its spin.
    pub fn move_from(
        &self,
        board: &Board,
        filled: FilledOffer,
        pose: Pose,
        kick: Option<Kick>,
    ) -> Move {
        let resting = self.fallen(board, pose);
        self.move_to(board, filled, resting, if resting == pose { kick } else { None })
    }

    /// The move that leaves the piece, which is `filled`, resting in `pose`.
    pub fn move_to(
        &self,
        board: &Board,
        filled: FilledOffer,
        pose: Pose,
        kick: Option<Kick>,
    ) -> Move {
        let shape = self.shape(pose.rotation);
        let straight = shape.landing_row(board, pose.column) == Some(pose.row);
        let row = (!straight).then_some(pose.row);
        let rotation = self.first_alike(pose.rotation, filled.slots);
        Move { offer: filled.offer, column: pose.column, rotation, row, kick }
    }
}
