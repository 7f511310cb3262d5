//! What a review has found: a value for each position, and a verdict on each move.

use super::threat::ShownThreat;
use crate::ai::value::Value;
use crate::rules::{Move, Player};

/// A move gets the last of these that applies to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    Good,
    /// It is estimated to lose much, or it lets a short forced win go, or it walks into one.
    Mistake,
    /// It is proved to turn a win into a draw or a loss, or a draw into a loss.
    Blunder,
    /// An opponent is now to move and can win at once, and another move would have avoided that.
    MissedBlock,
    /// It did not win, and another move would have won at once.
    MissedWin,
}

impl Verdict {
    /// The name that JSON uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
            Self::MissedBlock => "missed_block",
            Self::MissedWin => "missed_win",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JudgedMove {
    pub player: Player,
    pub played: Move,
    pub verdict: Verdict,
    /// It is `None` exactly when the move is good.
    pub better: Option<Move>,
    /// The forced win that the move missed or allowed. An estimated mistake has none.
    pub threat: Option<ShownThreat>,
}

/// What is known so far of a round. Position `n` is the one after `n` moves, and move `n` is
/// played in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The value of each position. They fill in from the end.
    pub values: Vec<Option<Value>>,
    /// The move that the computer would play in each position.
    pub best: Vec<Option<Move>>,
    /// Missed wins and missed blocks come first, and the other moves fill in from the end.
    pub moves: Vec<Option<JudgedMove>>,
    /// The index of the error to show first, as far as is known.
    pub key_move: Option<usize>,
    /// Whether this is the last report. Every value and every move is then known.
    pub finished: bool,
    pub(super) has_final_key_move: bool,
}

impl Review {
    pub(super) fn blank(moves: usize) -> Self {
        Self {
            values: vec![None; moves + 1],
            best: vec![None; moves + 1],
            moves: vec![None; moves],
            key_move: None,
            finished: false,
            has_final_key_move: false,
        }
    }

    /// Whether [`Self::key_move`] can no longer change.
    pub fn is_key_move_settled(&self) -> bool {
        self.finished || self.has_final_key_move
    }

    /// The percentage of a player's moves that are good, rounded down. There is none until the
    /// review is finished, nor for a player who made no move.
    pub fn accuracy(&self, player: Player) -> Option<u8> {
        if !self.finished {
            return None;
        }
        let own = self.moves.iter().flatten().filter(|judged| judged.player == player);
        let good = own.clone().filter(|judged| judged.verdict == Verdict::Good);
        (100 * good.count()).checked_div(own.count()).map(|percentage| percentage as u8)
    }
}
