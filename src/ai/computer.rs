//! The computer as a player and an adviser.
//!
//! A level decides which search answers and how much of the caller's limits it gets. `random`
//! searches nothing, `easy` plays by the look of a move, `medium` runs the tree search, `hard` runs
//! whichever search suits the rules, and `perfect` runs a solver. Alone with dealt pieces, `medium`
//! and `hard` run the planner. A hint tries a solver first, and falls back on an estimate.

use super::error::SearchError;
use super::general::headroom;
use super::level::ComputerLevel;
use super::limits::SearchLimits;
use super::search::{Beginner, SearchGoal};
use super::searcher::Searcher;
use super::solver_adapter::SolverAdapter;
use super::value::{Assessment, Value};
use crate::rules::{CachedHooks, Chance, Fault, Game, Move, Referee, Rulebook};
use std::sync::Arc;

// The work that `medium` spends on a move, and that `hard` spends when it has no clock. A round
// played alone can last thousands of moves, so its moves get less.
const MEDIUM_WORK: u64 = 1200;
const RELAXED_SOLO_WORK: u64 = 120;
const HARD_WORK: u64 = 60_000;
const HARD_SOLO_WORK: u64 = 2500;

/// However slow the hooks are, `hard` has this many times as long as `medium`.
const MEDIUM_TIME_DIVISOR: u32 = 8;
/// Alone, `medium` looks beyond its own move only when less of the board than this is free.
const SAFE_HEADROOM: f32 = 0.6;
/// With no more empty cells than this, `hard` gives the general solver a part of its time, unless
/// alpha-beta suits the rules.
const ENDGAME_CELLS: usize = 24;
const ENDGAME_TIME_DIVISOR: u32 = 3;

/// The computer for one ruleset. It holds a Lua state, so build it on the thread that asks it, and
/// keep it between questions.
///
/// Each question takes a seed for the computer's own choices. The seed tells the computer nothing
/// of what chance will do in the round.
pub struct Computer {
    searcher: Searcher,
    /// `None` when the solver cannot handle the rules.
    solver: Option<SolverAdapter>,
}

impl Computer {
    pub fn new(rules: &Arc<Rulebook>) -> Result<Self, Fault> {
        let searcher = Searcher::new(Referee::with_cache(rules, CachedHooks::All)?);
        Ok(Self { searcher, solver: SolverAdapter::new(rules) })
    }

    pub fn rules(&self) -> &Arc<Rulebook> {
        self.referee().rules()
    }

    pub(crate) fn referee(&self) -> &Referee {
        self.searcher.referee()
    }

    /// The move that this level plays. Levels below `hard` stop before the deadline, and `perfect`
    /// takes the time that it needs.
    pub fn choose_move(
        &mut self,
        game: &Game,
        level: ComputerLevel,
        seed: u64,
        limits: SearchLimits,
    ) -> Result<Move, SearchError> {
        if game.is_over() {
            return Err(SearchError::Over);
        }
        let round_seed = seed;
        let seed = seed_for_turn(seed, game);
        let limits = match level {
            ComputerLevel::Random => return random_move(self.referee(), game, round_seed),
            // Where two rivals can each block a line, even a small search draws with `hard`. So both
            // lower levels play a step lower, or there would be nothing to climb.
            ComputerLevel::Easy if self.searcher.is_crowded_race(game, limits) => {
                return self.searcher.beginners_move(Beginner::AIMLESS, game, seed, limits);
            }
            ComputerLevel::Medium if self.searcher.is_crowded_race(game, limits) => {
                return self.searcher.beginners_move(Beginner::CAREFUL, game, seed, limits);
            }
            ComputerLevel::Easy => {
                return self.searcher.beginners_move(Beginner::HASTY, game, seed, limits);
            }
            ComputerLevel::Medium => self.medium_limits(game, limits),
            ComputerLevel::Hard => self.hard_limits(limits),
            ComputerLevel::Perfect => {
                if !matches!(self.solver, Some(SolverAdapter::Plain(_))) {
                    level.check(self.rules())?;
                }
                if let Some((mv, _)) = self.solved_move(game, limits.endless())? {
                    return Ok(mv);
                }
                // Either it was cancelled, or a spec has laid out a board that no play leads to.
                self.hard_limits(limits)
            }
        };
        if self.searcher.plans() {
            return Ok(self.searcher.plan(game, seed, limits)?[0].0);
        }
        if level != ComputerLevel::Medium {
            if let Some(mv) = self.searcher.deepest_move(game, seed, limits)? {
                return Ok(mv);
            }
            if let Some(mv) = self.endgame_move(game, limits)? {
                return Ok(mv);
            }
        }
        let ranked = self.searcher.rank(game, SearchGoal::BestMove, seed, limits)?;
        Ok(ranked[0].mv)
    }

    /// The value of every move, for a hint. The values are exact where the solver answers in time.
    pub fn assess_moves(
        &mut self,
        game: &Game,
        seed: u64,
        limits: SearchLimits,
    ) -> Result<Assessment, SearchError> {
        let limits = self.hard_limits(limits);
        // Each attempt of the solver leaves half of the time for what comes after it.
        let Some((best_move, best_value)) =
            self.solved_move(game, limits.with_time_divided_by(2))?
        else {
            return self.searcher.estimate(game, seed_for_turn(seed, game), limits);
        };
        let mut moves = match self.solved_moves(game, limits.with_time_divided_by(2))? {
            Some(moves) => moves,
            None => self.searcher.estimate(game, seed_for_turn(seed, game), limits)?.moves,
        };
        moves.retain(|(mv, _)| *mv != best_move);
        moves.insert(0, (best_move, best_value));
        Ok(Assessment { moves, solved: true })
    }

    /// The exact value of every move, however long that takes. Rules that the solver cannot handle
    /// get the values of a hint.
    pub fn assess_moves_exactly(
        &mut self,
        game: &Game,
        seed: u64,
        limits: SearchLimits,
    ) -> Result<Assessment, SearchError> {
        match self.solved_moves(game, limits.endless())? {
            Some(moves) => Ok(Assessment { moves, solved: true }),
            None => self.assess_moves(game, seed, limits),
        }
    }

    /// The general solver's move, if the board is full enough to be worth a part of the limits.
    fn endgame_move(
        &mut self,
        game: &Game,
        limits: SearchLimits,
    ) -> Result<Option<Move>, SearchError> {
        match &mut self.solver {
            Some(solver) if game.board().empty_cells() <= ENDGAME_CELLS => solver.sound_move(
                self.searcher.referee(),
                game,
                limits.with_time_divided_by(ENDGAME_TIME_DIVISOR),
            ),
            _ => Ok(None),
        }
    }

    fn medium_limits<'a>(&self, game: &Game, limits: SearchLimits<'a>) -> SearchLimits<'a> {
        let is_safe = self.is_solo() && headroom(game.board()) > SAFE_HEADROOM;
        let work = if is_safe { RELAXED_SOLO_WORK } else { MEDIUM_WORK };
        let soft_deadline = limits.with_time_divided_by(MEDIUM_TIME_DIVISOR).soft_deadline;
        SearchLimits { soft_deadline, ..limits.with_work_at_most(work) }
    }

    /// `hard` takes all of the time, or a fixed amount of work if there is no clock.
    fn hard_limits<'a>(&self, limits: SearchLimits<'a>) -> SearchLimits<'a> {
        if limits.deadline.is_some() {
            return limits;
        }
        limits.with_work_at_most(if self.is_solo() { HARD_SOLO_WORK } else { HARD_WORK })
    }

    /// The solver's best move, if there is a solver and it answers within the limits.
    fn solved_move(
        &mut self,
        game: &Game,
        limits: SearchLimits,
    ) -> Result<Option<(Move, Value)>, SearchError> {
        let Some(solver) = &mut self.solver else { return Ok(None) };
        solver.best_move(self.searcher.referee(), game, limits)
    }

    fn solved_moves(
        &mut self,
        game: &Game,
        limits: SearchLimits,
    ) -> Result<Option<Vec<(Move, Value)>>, SearchError> {
        let Some(solver) = &mut self.solver else { return Ok(None) };
        solver.all_moves(self.searcher.referee(), game, limits)
    }

    fn is_solo(&self) -> bool {
        self.rules().players == 1
    }
}

/// The move of the level `random`.
pub(super) fn random_move(referee: &Referee, game: &Game, seed: u64) -> Result<Move, SearchError> {
    let mv = referee.random_move(game, &mut Chance::new(seed_for_turn(seed, game)))?;
    mv.ok_or(SearchError::Over)
}

/// Callers may pass the round's own seed for every move. The search must neither make the same
/// random choices on each turn, nor get the random numbers that the round will get.
fn seed_for_turn(seed: u64, game: &Game) -> u64 {
    Chance::new(!seed).next_u64().wrapping_add(game.turn().into())
}
