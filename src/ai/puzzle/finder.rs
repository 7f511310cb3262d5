//! Finds puzzles for one mod, and judges the answers to them.
//!
//! Each question gets a new referee and a new solver. What either remembers would change how much
//! work a proof takes, and with it which puzzle a seed gives.

use super::answer::{AnswerJudge, PuzzleAnswer};
use super::forced_wins::ForcedWins;
use super::hunt::{PUZZLE_PLIES, Puzzle, PuzzleHunt};
use crate::ai::error::SearchError;
use crate::ai::prover::Prover;
use crate::ai::unsolved::{NoSolver, Unsolved};
use crate::rules::{CachedHooks, Game, Move, Referee, Rulebook, Setup};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// It holds no Lua state, so it can be made on one thread and asked on another. A mod that turns out
/// to use chance is refused by the question that meets it.
#[derive(Clone)]
pub struct PuzzleFinder {
    rules: Arc<Rulebook>,
}

impl PuzzleFinder {
    /// This is cheap, and runs no Lua.
    pub fn new(rules: &Arc<Rulebook>) -> Result<Self, NoSolver> {
        Prover::new(rules)?;
        Ok(Self { rules: Arc::clone(rules) })
    }

    /// A puzzle whose solution has one of these lengths. It depends on the arguments and the rules
    /// alone. `None` if a fixed amount of work finds none. A fault's moves run from the start.
    pub fn find(
        &self,
        seed: u64,
        plies: RangeInclusive<u32>,
        cancel: &AtomicBool,
    ) -> Result<Option<Puzzle>, SearchError> {
        let referee = Referee::with_cache(&self.rules, CachedHooks::All)?;
        let start = referee.start(&Setup::default())?.game;
        if start.used_chance() {
            return Err(Unsolved::Chance.into());
        }
        PuzzleHunt::new(ForcedWins::new(&referee, self.prover(), cancel), seed, plies).run(&start)
    }

    /// Judges a legal move in `game`, where the win must take at most `plies_left` with that move
    /// counted. The replies to a solution's moves are those of the solution.
    pub fn answer(
        &self,
        game: &Game,
        mv: Move,
        plies_left: u32,
        cancel: &AtomicBool,
    ) -> Result<PuzzleAnswer, SearchError> {
        if game.is_over() {
            return Err(SearchError::Over);
        }
        let referee = Referee::with_cache(&self.rules, CachedHooks::All)?;
        let mut wins = ForcedWins::new(&referee, self.prover(), cancel);
        let after = wins.after(game, mv)?;
        let plies = plies_left.min(*PUZZLE_PLIES.end()).saturating_sub(1);
        let mut judge = AnswerJudge { wins, person: game.player() };
        judge.judge(&after, plies).map_err(|error| error.reached_by(&[mv]))
    }

    fn prover(&self) -> Prover {
        Prover::new(&self.rules).expect("`new` has checked the rules")
    }
}
