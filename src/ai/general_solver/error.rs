//! Why the general solver has no answer.

use super::score::MAX_MOVES;
use crate::ai::interruption::Interruption;
use crate::rules::{Deal, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error(
        "only a game between two rivals can be solved, and these rules are not for two players"
    )]
    NotTwoPlayers,
    #[error("only a game between two rivals can be solved, and here the two players are partners")]
    Partners,
    #[error("only a game with no chance can be solved, and these rules deal pieces by chance")]
    Dealt,
    #[error("only a game with no chance can be solved, and this one has used chance")]
    Chance,
    #[error("the game is too large to solve in {0} MiB of memory")]
    OutOfMemory(usize),
    #[error(
        "the game can go on for more than {MAX_MOVES} moves, which is the most that is searched"
    )]
    TooLong,
}

impl Unsolved {
    /// What can be told from the rules alone, before any move is tried.
    pub fn check(rules: &Ruleset) -> Result<(), Self> {
        if rules.players != 2 {
            Err(Self::NotTwoPlayers)
        } else if rules.teams.all().len() != 2 {
            Err(Self::Partners)
        } else if rules.deal != Deal::Choose {
            Err(Self::Dealt)
        } else {
            Ok(())
        }
    }
}

/// Why one attempt at a question has ended early. It is boxed on its way up a deep stack.
#[derive(Debug)]
pub(super) enum Halt {
    /// The attempt has had its share of the work. What it has proved is kept for the next.
    ShareSpent,
    /// A line of play has come back to one of its own positions.
    Cycle,
    /// The rules depend on more than the keys hold, so all that was proved is void.
    KeysTooCoarse,
    NoRoom,
    Unsolved(Unsolved),
    Interrupted(Interruption),
}

impl Halt {
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Interrupted(Interruption::Fault(_)))
    }
}

pub(super) type Attempt<T> = Result<T, Box<Halt>>;

impl From<Unsolved> for Box<Halt> {
    fn from(reason: Unsolved) -> Self {
        Self::new(Halt::Unsolved(reason))
    }
}

impl From<Interruption> for Box<Halt> {
    fn from(interruption: Interruption) -> Self {
        Self::new(Halt::Interrupted(interruption))
    }
}
