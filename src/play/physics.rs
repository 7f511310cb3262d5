//! The fall. It only shows a move: the destination is known before it starts.

/// The side of a cell in logical pixels, whatever the window's size.
pub const CELL: f64 = 80.0;
/// The pull on a falling piece, in logical pixels per square millisecond.
pub const GRAVITY: f64 = 0.0055;
/// The longest step in milliseconds, so that a stall cannot carry a disc through the board.
pub const MAX_DT: f64 = 1000.0 / 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Falling {
    /// For a piece, the centre of its lowest row, in logical pixels below the board's top edge.
    pub y: f64,
    pub vy: f64,
    pub target: f64,
}

impl Falling {
    pub(super) fn at_rest(y: f64, target: f64) -> Self {
        Self { y, vy: 0.0, target }
    }

    /// Advances one frame, and says whether it has arrived.
    pub(super) fn step(&mut self, gravity: f64, dt: f64) -> bool {
        self.vy += gravity * dt;
        self.y = (self.y + self.vy * dt).min(self.target);
        self.y == self.target
    }
}

/// How far a row's centre lies below the board's top edge. Row -1 is where a piece hovers.
pub(super) fn row_centre(row: impl Into<f64>) -> f64 {
    (row.into() + 0.5) * CELL
}
