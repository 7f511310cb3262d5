//! A piece that steps down in real time, and what the keys do to it.

use super::lock_timer::LockTimer;
use crate::rules::{Board, FilledOffer, Kick, LockRule, Move, Piece, Pose, Rotate};

/// One movement of a steered piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Movement {
    /// By this many columns to the right.
    Shift(i8),
    Fall,
    Rotate(Rotate),
}

impl Movement {
    /// Where it takes a piece, with the kick to note, if there is room.
    pub fn of(self, piece: &Piece, board: &Board, pose: Pose) -> Option<(Pose, Option<Kick>)> {
        match self {
            Self::Shift(right) => Some((piece.shifted(board, pose, 0, right)?, None)),
            Self::Fall => Some((piece.shifted(board, pose, 1, 0)?, None)),
            Self::Rotate(way) => piece.rotated(board, pose, way),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct SteeredPiece {
    pose: Pose,
    /// The kick of the last movement, if that was a rotation of a piece with `spin`.
    kick: Option<Kick>,
    rule: Option<LockRule>,
    /// The lowest that the piece has been.
    depth: i16,
    since_step_ms: f64,
    lock: LockTimer,
}

impl SteeredPiece {
    pub fn new(piece: &Piece, pose: Pose, rule: Option<LockRule>) -> Self {
        let depth = depth(piece, pose, rule);
        Self { pose, kick: None, rule, depth, since_step_ms: 0.0, lock: LockTimer::new(rule) }
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// The move that letting go would make.
    pub fn intended_move(&self, piece: &Piece, filled: FilledOffer, board: &Board) -> Move {
        piece.move_from(board, filled, self.pose, self.kick)
    }

    /// Makes the movement if there is room, and says whether there was.
    pub fn make(&mut self, movement: Movement, piece: &Piece, board: &Board) -> bool {
        let Some((pose, kick)) = movement.of(piece, board, self.pose) else { return false };
        let depth = depth(piece, pose, self.rule);
        let is_lower = depth > self.depth;
        if is_lower {
            self.depth = depth;
            self.lock = LockTimer::new(self.rule);
        } else if movement == Movement::Fall {
            self.lock.note_fall();
        } else {
            self.lock.note_key(piece.shifted(board, self.pose, 1, 0).is_none());
        }
        if is_lower && (movement == Movement::Fall || self.rule.is_none()) {
            self.since_step_ms = 0.0;
        }
        self.pose = pose;
        self.kick = kick;
        true
    }

    /// Lets `dt` pass, which may be several rows, and says whether the piece must now be played.
    pub fn advance(&mut self, piece: &Piece, board: &Board, descent: f64, dt: f64) -> bool {
        let mut owed = self.since_step_ms + dt;
        self.lock.pass_time(dt);
        let mut has_fallen = false;
        while piece.shifted(board, self.pose, 1, 0).is_some() {
            if owed < descent {
                self.since_step_ms = owed;
                return self.lock.has_stalled(descent);
            }
            owed -= descent;
            has_fallen = self.make(Movement::Fall, piece, board);
        }
        self.since_step_ms = 0.0;
        // With `lock`, the delay counts from the moment of landing, which lies within the frame.
        let is_exact = self.rule.is_some() && has_fallen;
        self.lock.rest(if is_exact { owed.min(dt) } else { dt })
    }
}

/// With `lock`, it is the row of the piece's lowest cell. Otherwise it is the top of the piece's box,
/// which rotating in place does not change.
fn depth(piece: &Piece, pose: Pose, rule: Option<LockRule>) -> i16 {
    let shape = piece.shape(pose.rotation);
    match rule {
        Some(_) => i16::from(pose.row) + i16::from(shape.height),
        None => i16::from(pose.row) - i16::from(shape.corner.row),
    }
}
