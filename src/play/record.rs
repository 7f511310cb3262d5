//! A match as a seed and written moves: what a save holds, and what a reload replays.

use crate::rules::Player;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The seed of the first round.
    pub seed: u64,
    /// Who opens each round, if that is not left to the mod.
    pub opener: Option<Player>,
    /// The first round is 0.
    pub round_index: u32,
    /// How many rounds each player won before this one.
    pub earlier_wins: Vec<u32>,
    /// Each item is a move, or a list of them.
    pub moves: Vec<String>,
    /// The moves that redo would bring back, the next one first.
    pub undone: Vec<String>,
    /// How long the round has been played, in a solo mod or one with a timer.
    pub time_ms: Option<u64>,
    /// Whether a solo round has had help, so that it sets no record.
    pub is_assisted: bool,
}

impl Record {
    /// Whether the two are the same round with the same moves, however it came to them.
    pub fn has_moves_of(&self, other: &Self) -> bool {
        (self.seed, self.round_index, &self.moves, &self.undone)
            == (other.seed, other.round_index, &other.moves, &other.undone)
    }
}
