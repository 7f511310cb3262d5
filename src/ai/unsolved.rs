//! Why a solver has no answer.

use super::solver::{Solver, Unsolvable};
use crate::rules::{Deal, Ruleset};

/// The longest win that can be counted. It is enough to fill the largest board.
pub(super) const MAX_MOVES: i16 = 5000;

/// Why neither solver takes some rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoSolver {
    #[error(transparent)]
    PlainRules(#[from] Unsolvable),
    #[error(transparent)]
    OtherRules(#[from] Unsolved),
}

impl NoSolver {
    /// Whether the solver that suits these rules takes them.
    pub fn check(rules: &Ruleset) -> Result<(), Self> {
        match rules.plain() {
            Ok(_) => _ = Solver::for_rules(rules)?,
            Err(_) => Unsolved::check(rules)?,
        }
        Ok(())
    }
}

/// Why the general solver has no answer.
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
