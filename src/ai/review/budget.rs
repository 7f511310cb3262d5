//! How much work a review may do. It is counted in moves played by the referee, and never by the
//! clock, so that a round gets the same review on a fast machine as on a slow one.
//!
//! A round has a fixed amount to share among its positions, and each position has a small minimum.
//! So the cost grows no faster than the round. A move counts for more if its hooks are slow.

use crate::rules::Ruleset;

/// What the estimates of a round may take together, and the bounds for one position.
const ROUND_WORK: u64 = 250_000;
const LEAST_POSITION_WORK: u64 = 120;
const MOST_POSITION_WORK: u64 = 8000;
/// Where someone plays alone, rating a move takes several times as long.
const SOLO_DIVISOR: u64 = 8;
/// What the solver may take in a whole round.
const SOLVER_WORK: u64 = 300_000;
/// A move costs one more for every so many instructions of its hooks, and cells of its board.
const INSTRUCTIONS_PER_MOVE: u64 = 400;
const CELLS_PER_MOVE: u64 = 128;
/// The calibration is shortened for moves that cost more than this.
const FULL_CALIBRATION_COST: u64 = 16;
/// A position gets no estimate if even the smallest one would take more than this.
const MOST_ESTIMATE_WORK: u64 = 500_000;
/// About how many moves the smallest estimate spends on a playout.
const PLAYOUT_MOVES: u64 = 60;

pub struct ReviewBudget {
    move_cost: u64,
    position_work: u64,
    has_two_sides: bool,
}

impl ReviewBudget {
    /// `instructions` is what the mod's hooks run for a typical move.
    pub fn new(rules: &Ruleset, positions: usize, instructions: u64) -> Self {
        let cells = rules.layout.tiles().len() as u64;
        let move_cost = 1 + instructions / INSTRUCTIONS_PER_MOVE + cells / CELLS_PER_MOVE;
        let mut work = (ROUND_WORK / positions as u64).min(MOST_POSITION_WORK);
        if rules.players == 1 {
            work /= SOLO_DIVISOR;
        }
        let position_work = work.max(LEAST_POSITION_WORK).div_ceil(move_cost);
        Self { move_cost, position_work, has_two_sides: rules.teams.all().len() == 2 }
    }

    /// What one position may spend on its estimate, and again on short wins.
    pub fn position_work(&self) -> u64 {
        self.position_work
    }

    /// What the solver may spend on the next position, after `spent` on the later ones. Positions
    /// get harder toward the start, so each may take half of what is left.
    pub fn solver_work(&self, spent: u64) -> u64 {
        let left = (SOLVER_WORK / self.move_cost).saturating_sub(spent);
        (left / 2).max(self.position_work / 8)
    }

    pub fn calibration_divisor(&self) -> u64 {
        self.move_cost.div_ceil(FULL_CALIBRATION_COST)
    }

    /// The tree search always rates each move and plays one out. With two sides it also tries every
    /// pair of replies to the best.
    pub fn allows_estimate(&self, legal_moves: usize) -> bool {
        let moves = legal_moves as u64;
        let replies = if self.has_two_sides { moves.min(100).pow(2) } else { 0 };
        self.move_cost.saturating_mul(2 * moves + replies + PLAYOUT_MOVES) <= MOST_ESTIMATE_WORK
    }
}
