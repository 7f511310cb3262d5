//! The computer's levels: their names, and which rules each can play. Only `perfect` can refuse
//! rules, because it needs a solver. `computer.rs` says how each level chooses its move.

use super::solver::Solver;
use super::unsolved::NoSolver;
use crate::rules::Ruleset;
use std::fmt;
use std::str::FromStr;

/// How well the computer plays, from the weakest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ComputerLevel {
    /// Any legal move.
    Random,
    /// Takes a win, and overlooks what a beginner overlooks.
    Easy,
    /// Looks a few moves ahead.
    Medium,
    /// Thinks for about a second.
    Hard,
    /// Never gives away a result. It is only for two players and no chance.
    Perfect,
}

/// A word that names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are random, easy, medium, hard and perfect")]
pub struct UnknownLevel;

/// Why `perfect` cannot play some rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`perfect` cannot play here: {0}")]
pub struct UnplayableLevel(#[from] NoSolver);

/// On rules that are not plain, a board of more cells than this may take minutes to solve.
const QUICKLY_SOLVED_CELLS: usize = 16;

impl ComputerLevel {
    pub const ALL: [Self; 5] = [Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The name that the command line and saves use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    /// Whether this level can play these rules at all.
    pub fn check(self, rules: &Ruleset) -> Result<(), UnplayableLevel> {
        if self == Self::Perfect {
            NoSolver::check(rules)?;
        }
        Ok(())
    }

    /// Whether this level can play these rules without a long wait. A menu offers only such levels.
    pub fn answers_quickly(self, rules: &Ruleset) -> bool {
        match rules.plain() {
            _ if self != Self::Perfect => true,
            Ok(_) => Solver::for_rules(rules).is_ok_and(|solver| solver.answers_quickly()),
            Err(_) => {
                self.check(rules).is_ok() && rules.layout.tiles().len() <= QUICKLY_SOLVED_CELLS
            }
        }
    }
}

impl FromStr for ComputerLevel {
    type Err = UnknownLevel;

    fn from_str(word: &str) -> Result<Self, UnknownLevel> {
        Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(word))
            .ok_or(UnknownLevel)
    }
}

impl fmt::Display for ComputerLevel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
