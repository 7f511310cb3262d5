//! How well the computer plays.

use super::solver::{Solver, Unsolvable};
use crate::rules::Ruleset;
use std::fmt;
use std::str::FromStr;

/// How well the computer plays, from the weakest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Any legal move.
    Random,
    /// Takes a win, and overlooks what a beginner overlooks.
    Easy,
    /// Looks a few moves ahead.
    Medium,
    /// Thinks for about a second.
    Hard,
    /// Never gives away a result. Only for plain rules.
    Perfect,
}

/// A word that names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are random, easy, medium, hard and perfect")]
pub struct UnknownLevel;

/// Why `perfect` cannot play some rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`perfect` cannot play here: {0}")]
pub struct Refusal(#[from] Unsolvable);

impl Level {
    pub const ALL: [Self; 5] = [Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// As the command line and saves write it.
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
    pub fn check(self, rules: &Ruleset) -> Result<(), Refusal> {
        if self == Self::Perfect {
            Solver::for_rules(rules)?;
        }
        Ok(())
    }

    /// Whether it can play them and keep nobody waiting: these are the levels for a menu.
    pub fn answers_quickly(self, rules: &Ruleset) -> bool {
        self != Self::Perfect
            || Solver::for_rules(rules).is_ok_and(|solver| solver.answers_quickly())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(word: &str) -> Result<Self, UnknownLevel> {
        Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(word))
            .ok_or(UnknownLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
