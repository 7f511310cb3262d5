//! A match as a seed and written moves: what a save holds, and what a reload replays.

use crate::look::PlayerName;
use crate::rules::Player;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The seed of the first round.
    pub seed: u64,
    /// Who opens this round, if that is not left to the mod.
    pub opener: Option<Player>,
    /// Whether the opener moves on one seat after each round. If not, they open every round.
    pub alternates: bool,
    /// The match ends when a side has won so many rounds.
    pub rounds_to_win: Option<u32>,
    /// In turn order. A player whose name is missing or empty has the one that the mod gave.
    pub names: Vec<PlayerName>,
    /// The first round is 0.
    pub round_index: u32,
    /// How many rounds each player won before this one.
    pub earlier_wins: Vec<u32>,
    /// Each item is a move, or a list of them.
    pub moves: Vec<String>,
    /// Who gave up the round after those moves.
    pub resigned: Option<Player>,
    /// The moves that redo would bring back, the next one first.
    pub undone: Vec<String>,
    /// How long the round has been played, in a solo mod or one with a timer.
    pub time_ms: Option<u64>,
    /// Whether a solo round has had help, so that it sets no record.
    pub is_assisted: bool,
}

impl Record {
    pub const MAX_ROUNDS_TO_WIN: u32 = 99;
    /// The most moves that a save holds, undone ones included.
    pub const MAX_MOVES: usize = 20_000;

    /// Whether any move has been made in the round, even one that was then undone.
    pub fn has_begun(&self) -> bool {
        !self.moves.is_empty() || !self.undone.is_empty()
    }

    /// Whether the two are the same round with the same moves, however it came to them.
    pub fn has_moves_of(&self, other: &Self) -> bool {
        (self.seed, self.round_index, &self.moves, &self.undone)
            == (other.seed, other.round_index, &other.moves, &other.undone)
    }
}
