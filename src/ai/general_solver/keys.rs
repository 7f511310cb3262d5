//! What makes two moments of a round the same for the solver.
//!
//! Usually that is the position alone, even under a rule of repetition: the fastest win never meets
//! a position twice, and play that goes round for ever is a draw anyway. It takes more once a hook
//! has read the number of the turn.

use super::error::{Attempt, Halt};
use crate::rules::{Game, Referee};
use rustc_hash::FxHashMap;

/// An odd number with well-mixed bits, which spreads the turn over a key.
const TURN_MIXER: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;

pub(super) enum Keys {
    Position,
    PositionAndTurn {
        /// Under a rule of repetition, the turn at which each position was met. As long as each has
        /// only one, no line of play can repeat a position.
        turns: FxHashMap<u128, u32>,
    },
    /// The position, the turn and every position before it. A win may then have to wait for some
    /// turn, and the rule of repetition limits how.
    WholeRound,
}

impl Keys {
    /// The key of `game`, whose position has this digest.
    #[inline]
    pub fn key(&mut self, referee: &Referee, game: &Game, digest: u128) -> Attempt<u128> {
        let with_turn = digest ^ TURN_MIXER.wrapping_mul(game.turn().into());
        match self {
            Self::Position => Ok(digest),
            Self::PositionAndTurn { turns } => {
                if referee.rules().repetition.is_some()
                    && *turns.entry(digest).or_insert(game.turn()) != game.turn()
                {
                    *self = Self::WholeRound;
                    return Err(Halt::KeysTooCoarse.into());
                }
                Ok(with_turn)
            }
            Self::WholeRound => Ok(with_turn ^ game.history_digest().rotate_left(64)),
        }
    }

    /// Call this after any hook has run.
    #[inline]
    pub fn check(&mut self, referee: &Referee) -> Attempt<()> {
        if matches!(self, Self::Position) && referee.has_read_turn() {
            *self = Self::PositionAndTurn { turns: FxHashMap::default() };
            return Err(Halt::KeysTooCoarse.into());
        }
        Ok(())
    }

    /// The memory that it takes while it grows.
    pub fn bytes(&self) -> usize {
        match self {
            Self::PositionAndTurn { turns } => 4 * turns.capacity() * size_of::<(u128, u32)>(),
            Self::Position | Self::WholeRound => 0,
        }
    }
}
