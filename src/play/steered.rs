//! A piece that steps down in real time: its descent and its lock delay.

use crate::rules::{Board, Piece, Pose};

/// How long a piece left alone rests before it locks.
const LOCK_MS: f64 = 450.0;
/// How long moving it can put that off, until it gets lower.
const MAX_REST_MS: f64 = 2000.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct SteeredPiece {
    pose: Pose,
    /// The lowest row that the piece's box has reached. Rotating in place does not change it.
    depth: i16,
    since_step_ms: f64,
    since_deeper_ms: f64,
    still_ms: f64,
    rested_ms: f64,
}

impl SteeredPiece {
    pub fn new(piece: &Piece, pose: Pose) -> Self {
        let depth = depth(piece, pose);
        Self {
            pose,
            depth,
            since_step_ms: 0.0,
            since_deeper_ms: 0.0,
            still_ms: 0.0,
            rested_ms: 0.0,
        }
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    pub fn move_to(&mut self, piece: &Piece, pose: Pose) {
        if depth(piece, pose) > self.depth {
            *self = Self::new(piece, pose);
        }
        self.pose = pose;
        self.still_ms = 0.0;
    }

    /// Lets `dt` pass, and says whether the piece must now be played.
    pub fn advance(&mut self, piece: &Piece, board: &Board, descent: f64, dt: f64) -> bool {
        let mut owed = self.since_step_ms + dt;
        self.since_deeper_ms += dt;
        while let Some(lower) = piece.shifted(board, self.pose, 1, 0) {
            if owed < descent {
                self.since_step_ms = owed;
                // Rotations that kick upward could otherwise keep a piece in the air for ever.
                return self.since_deeper_ms > 2.0 * descent + MAX_REST_MS;
            }
            owed -= descent;
            self.move_to(piece, lower);
        }
        self.since_step_ms = 0.0;
        self.still_ms += dt;
        self.rested_ms += dt;
        self.still_ms >= LOCK_MS || self.rested_ms >= MAX_REST_MS
    }
}

fn depth(piece: &Piece, pose: Pose) -> i16 {
    i16::from(pose.row) - i16::from(piece.shape(pose.rotation).corner.row)
}
