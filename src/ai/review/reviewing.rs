//! The two passes of a review. Both start from the end of the round. Late positions are the quickest
//! to solve, and what is proved of one also holds for the move that led to it.

use super::appraisal::{Appraiser, Hindsight};
use super::budget::ReviewBudget;
use super::findings::{JudgedMove, Review, Verdict};
use super::judging::MoveCase;
use super::key_move::KeyMoveChoice;
use super::oversight::OversightFinder;
use super::trial::TriedMove;
use crate::ai::computer::Computer;
use crate::ai::error::SearchError;
use crate::ai::limits::{SearchLimits, SearchUsage};
use crate::ai::searcher::Searcher;
use crate::ai::value::{Proof, Value};
use crate::rules::{CachedHooks, Fault, Game, Move, Referee};
use std::sync::atomic::AtomicBool;

/// A report may be copied whole, so a long round gets no more than about this many.
const MAX_REPORTS: usize = 100;

impl Computer {
    /// Reviews a round, and reports as it goes. `game_after` gives the game after so many of `moves`,
    /// since a long round's games may not all fit in memory. A fault's moves run from the start.
    ///
    /// The review depends on the round alone, and not on what this computer was asked before.
    pub fn review_round(
        &self,
        moves: &[Move],
        mut game_after: impl FnMut(&Referee, usize) -> Result<Game, Fault>,
        cancel: &AtomicBool,
        mut report: impl FnMut(&Review),
    ) -> Result<Review, SearchError> {
        let mut game_after = |index| game_after(self.referee(), index);
        let end = game_after(moves.len())?;
        let mut passes = ReviewPasses {
            moves,
            game_after: &mut game_after,
            limits: SearchLimits { cancel: Some(cancel), ..SearchLimits::UNTIMED },
            report: &mut report,
            review: Review::blank(moves.len()),
            key_move: KeyMoveChoice::new(end.winners(self.rules())),
        };
        let referee = Referee::with_cache(self.rules(), CachedHooks::All)?;
        let instructions = passes.find_oversights(&referee, end.clone())?;
        let budget = ReviewBudget::new(self.rules(), moves.len() + 1, instructions);
        let mut appraiser = Appraiser::new(Searcher::new(referee), budget, passes.limits);
        passes.value_positions(&mut appraiser, end)?;
        Ok(passes.review)
    }
}

struct ReviewPasses<'a> {
    moves: &'a [Move],
    game_after: &'a mut dyn FnMut(usize) -> Result<Game, Fault>,
    limits: SearchLimits<'a>,
    report: &'a mut dyn FnMut(&Review),
    review: Review,
    key_move: KeyMoveChoice,
}

impl ReviewPasses<'_> {
    /// Gives the instructions that the mod's hooks ran for each move that was tried.
    fn find_oversights(&mut self, referee: &Referee, end: Game) -> Result<u64, SearchError> {
        let usage = SearchUsage::new(self.limits);
        let finder = OversightFinder { referee, usage: &usage };
        // The last position has no move to judge, but it shows what the hooks cost in any round.
        if !end.is_over() {
            finder.winning_move(&end).map_err(|error| error.reached_by(self.moves))?;
        }
        let mut after = end;
        for (index, &played) in self.moves.iter().enumerate().rev() {
            let game = (self.game_after)(index)?;
            let oversight = finder.judge(&game, played, &after);
            if let Some(judged) =
                oversight.map_err(|error| error.reached_by(&self.moves[..index]))?
            {
                self.key_move.consider_oversight(&mut self.review, index, &judged);
                self.review.moves[index] = Some(judged);
                if self.review.key_move == Some(index) {
                    (self.report)(&self.review);
                }
            }
            after = game;
        }
        Ok(referee.instructions_run() / usage.work_done().max(1))
    }

    fn value_positions(&mut self, appraiser: &mut Appraiser, end: Game) -> Result<(), SearchError> {
        let mut value =
            self.value_end(appraiser, &end).map_err(|error| error.reached_by(self.moves))?;
        self.record(self.moves.len(), value);
        let mut after = end;
        for index in (0..self.moves.len()).rev() {
            let game = (self.game_after)(index)?;
            let valued = self.value_move(appraiser, index, &game, after, value);
            value = valued.map_err(|error| error.reached_by(&self.moves[..index]))?;
            self.record(index, value);
            after = game;
        }
        Ok(())
    }

    fn value_end(&mut self, appraiser: &mut Appraiser, end: &Game) -> Result<Value, SearchError> {
        if end.is_over() {
            let proof = end.winner().map_or(Proof::Draw, |player| Proof::Win { player, moves: 0 });
            return Ok(Value::proved(proof, appraiser.searcher().referee().rules()));
        }
        let appraisal = appraiser.appraise(end, None)?;
        self.review.best[self.moves.len()] = Some(appraisal.moves[0].0);
        Ok(appraisal.value)
    }

    /// Judges a move, and gives the value of the position in which it was played.
    fn value_move(
        &mut self,
        appraiser: &mut Appraiser,
        index: usize,
        game: &Game,
        after: Game,
        value_after: Value,
    ) -> Result<Value, SearchError> {
        let played = self.moves[index];
        let tried = TriedMove::between(game, after);
        let mut value = value_after.a_move_earlier();
        if tried.used_chance {
            value.proof = None;
        }
        let appraisal = appraiser.appraise(game, Some(Hindsight { mv: played, value }))?;
        let case = MoveCase {
            referee: appraiser.searcher().referee(),
            game,
            played,
            after: &tried.game,
            reply: self.review.best[index + 1],
            appraisal: &appraisal,
        };
        let judged = match self.review.moves[index].take() {
            Some(oversight) => self.with_best_block(oversight, &case)?,
            None => case.judge()?,
        };
        self.key_move.consider(&mut self.review, index, &judged, case.cost());
        self.review.best[index] = Some(judged.better.unwrap_or(appraisal.moves[0].0));
        self.review.moves[index] = Some(judged);
        Ok(appraisal.value)
    }

    /// The first pass names any move that avoids the loss, and the best of them is now known.
    fn with_best_block(
        &self,
        oversight: JudgedMove,
        case: &MoveCase,
    ) -> Result<JudgedMove, SearchError> {
        if oversight.verdict != Verdict::MissedBlock {
            return Ok(oversight);
        }
        let usage = SearchUsage::new(self.limits);
        let finder = OversightFinder { referee: case.referee, usage: &usage };
        let best = finder.first_safe_move(case.game, [case.appraisal.moves[0].0])?;
        Ok(JudgedMove { better: best.or(oversight.better), ..oversight })
    }

    fn record(&mut self, index: usize, value: Value) {
        self.review.values[index] = Some(value);
        self.review.finished = index == 0;
        if index.is_multiple_of(self.moves.len() / MAX_REPORTS + 1) {
            (self.report)(&self.review);
        }
    }
}
