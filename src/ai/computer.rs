//! The computer as a player and an adviser.

use super::exact::Exact;
use super::general::headroom;
use super::search::{Budget, Goal};
use super::thinker::Thinker;
use super::{Assessment, Effort, Level, SearchError, Value};
use crate::rules::{Chance, Fault, Game, Move, Referee, Ruleset};
use std::sync::Arc;

/// What `medium` spends on a move, and `hard` when it has no clock, in moves of the general engine.
const MEDIUM_WORK: Work = Work { with_rivals: 1200, alone: 120 };
const HARD_WORK: Work = Work { with_rivals: 60_000, alone: 2500 };
/// However slow the hooks, `hard` has this many times the time of `medium`.
const MEDIUM_HASTE: u32 = 8;

/// A round played alone can last thousands of moves, so each gets less.
struct Work {
    with_rivals: u64,
    alone: u64,
}

/// The computer for one ruleset. It holds a Lua state, so build it on the thread that asks it, and
/// keep it between questions.
pub struct Computer {
    thinker: Thinker,
    exact: Option<Exact>,
}

impl Computer {
    pub fn new(rules: &Arc<Ruleset>) -> Result<Self, Fault> {
        Ok(Self { thinker: Thinker::new(Referee::new(rules)?), exact: Exact::new(rules) })
    }

    pub fn rules(&self) -> &Arc<Ruleset> {
        self.referee().rules()
    }

    pub(crate) fn referee(&self) -> &Referee {
        &self.thinker.referee
    }

    /// The move that this level plays.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        effort: &Effort,
    ) -> Result<Move, SearchError> {
        if game.is_over() {
            return Err(SearchError::Over);
        }
        let effort = &for_turn(effort, game);
        let budget = match level {
            Level::Random => {
                let mv = self.referee().random_move(game, &mut Chance::new(effort.seed))?;
                return mv.ok_or(SearchError::Over);
            }
            Level::Easy => return self.thinker.beginners_move(game, effort.seed, effort.budget(0)),
            Level::Medium => {
                let budget = effort.budget(0);
                let enough_at = budget.cut(MEDIUM_HASTE).enough_at;
                Budget { work: self.work(MEDIUM_WORK), enough_at, ..budget }
            }
            Level::Hard => self.full_budget(effort),
            Level::Perfect => {
                let Some(exact) = &mut self.exact else {
                    return Err(level.check(self.rules()).expect_err("there is no solver").into());
                };
                let endless = Budget { work: u64::MAX, deadline: None, ..effort.budget(0) };
                if let Some((mv, _)) = exact.best_move(game, endless, effort.threads) {
                    return Ok(mv);
                }
                // Either it was cancelled, or a spec has laid out a board that no play leads to.
                self.full_budget(effort)
            }
        };
        Ok(self.thinker.rank(game, Goal::BestMove, budget, effort)?[0].mv)
    }

    /// The value of every move, for a hint: exact where the solver answers in time.
    pub fn assess(&mut self, game: &Game, effort: &Effort) -> Result<Assessment, SearchError> {
        let budget = self.full_budget(effort);
        let Some(best) = self.exact_move(game, budget.cut(2), effort) else {
            return self.estimate(game, budget, effort);
        };
        let all =
            self.exact.as_mut().and_then(|e| e.all_moves(game, budget.cut(2), effort.threads));
        let mut moves = match all {
            Some(moves) => moves,
            None => self.estimate(game, budget, effort)?.moves,
        };
        moves.retain(|(mv, _)| *mv != best.0);
        moves.insert(0, best);
        Ok(Assessment { moves, solved: true })
    }

    /// What `hard` has for a move.
    pub(super) fn full_budget<'a>(&self, effort: &Effort<'a>) -> Budget<'a> {
        effort.budget(self.work(HARD_WORK))
    }

    pub(super) fn exact_move(
        &mut self,
        game: &Game,
        budget: Budget,
        effort: &Effort,
    ) -> Option<(Move, Value)> {
        self.exact.as_mut()?.best_move(game, budget, effort.threads)
    }

    /// The general search's value for every move.
    pub(super) fn estimate(
        &mut self,
        game: &Game,
        budget: Budget,
        effort: &Effort,
    ) -> Result<Assessment, SearchError> {
        let ranked = self.thinker.rank(game, Goal::AllValues, budget, &for_turn(effort, game))?;
        let (players, headroom) = (self.rules().players, headroom(game.board()));
        let moves = ranked.iter().map(|node| (node.mv, Value::searched(node, players, headroom)));
        Ok(Assessment { moves: moves.collect(), solved: false })
    }

    fn work(&self, work: Work) -> u64 {
        if self.rules().players == 1 { work.alone } else { work.with_rivals }
    }
}

/// Callers may pass the round's own seed for every move. The search must neither repeat itself nor
/// share a stream with the round's draws.
fn for_turn<'a>(effort: &Effort<'a>, game: &Game) -> Effort<'a> {
    let seed = Chance::new(!effort.seed).next_u64().wrapping_add(game.turn().into());
    Effort { seed, ..*effort }
}
