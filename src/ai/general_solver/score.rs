//! What is proved of a position, as bounds on its score for one player.
//!
//! A score above 0 is a win, and it is higher the sooner the round ends. A loss is the opposite, and
//! 0 is a draw. The lowest win, 1, means that nothing is known of how long it takes.

use crate::ai::unsolved::MAX_MOVES;
use crate::ai::value::Proof;
use crate::rules::{Game, Player};

pub(super) type Score = i16;

/// The score of a round that has been won.
pub(super) const WON: Score = MAX_MOVES + 2;
/// The score of a win at some time.
pub(super) const WINS_SOMEHOW: Score = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub least: Score,
    pub most: Score,
}

impl Bounds {
    /// A position in which the round goes on, and of which nothing else is known.
    pub const OPEN: Self = Self { least: 1 - WON, most: WON - 1 };
    pub const DRAW: Self = Self::exactly(0);

    pub const fn exactly(score: Score) -> Self {
        Self { least: score, most: score }
    }

    /// The score of a finished round, for `player`.
    pub fn of_ending(game: &Game, player: Player) -> Self {
        match game.winner() {
            Some(winner) if winner == player => Self::exactly(WON),
            Some(_) => Self::exactly(-WON),
            None => Self::DRAW,
        }
    }

    /// Turns the first player's bounds into those of `player`, and the other way round too.
    pub fn for_player(self, player: Player) -> Self {
        if player == Player::FIRST { self } else { Self { least: -self.most, most: -self.least } }
    }

    pub fn a_move_earlier(self) -> Self {
        let earlier = |score: Score| if score.abs() > 1 { score - score.signum() } else { score };
        Self { least: earlier(self.least), most: earlier(self.most) }
    }

    /// What follows when both are true.
    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// The bounds of a choice between two moves, by the player whose score this is or by their rival.
    pub fn or(self, other: Self, is_own_choice: bool) -> Self {
        let choose = if is_own_choice { Score::max } else { Score::min };
        Self { least: choose(self.least, other.least), most: choose(self.most, other.most) }
    }

    /// Whether it is known if the score reaches `goal`.
    pub fn settles(self, goal: Score) -> bool {
        self.least >= goal || self.most < goal
    }

    pub fn is_exact(self) -> bool {
        self.least >= self.most
    }

    /// What the first player's bounds prove. A win takes at most the number of moves that it gives.
    pub fn proof(self) -> Option<Proof> {
        for player in Player::all(2) {
            let least = self.for_player(player).least;
            if least > WINS_SOMEHOW {
                return Some(Proof::Win { player, moves: (WON - least) as u32 });
            }
        }
        (self == Self::DRAW).then_some(Proof::Draw)
    }
}

/// The lowest score of a win that takes no more than so many moves.
pub(super) fn win_within(moves: u32) -> Score {
    WON - moves.min(MAX_MOVES as u32) as Score
}

/// The score that the position after a move needs, for the one before it to reach `goal`.
pub(super) fn goal_after_a_move(goal: Score) -> Score {
    if goal > WINS_SOMEHOW { goal + 1 } else { goal }
}
