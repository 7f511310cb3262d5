//! Values one position of a review, with the knowledge of what followed it.
//!
//! The solver is asked first. If that leaves the played move in doubt, the moves are estimated, and
//! the estimates are then corrected by short forced wins and by what was proved of the next position.

use super::budget::ReviewBudget;
use super::short_wins::ShortWinSearch;
use crate::ai::error::SearchError;
use crate::ai::general::headroom;
use crate::ai::limits::{SearchLimits, SearchUsage};
use crate::ai::prover::Prover;
use crate::ai::searcher::Searcher;
use crate::ai::shares::Shares;
use crate::ai::value::{Proof, Value};
use crate::rules::{Game, Move, Player, Ruleset};

/// The move that was played, with the value of the position that it led to.
#[derive(Clone, Copy)]
pub struct Hindsight {
    pub mv: Move,
    /// It counts the move, and has no proof if the move used chance.
    pub value: Value,
}

pub struct Appraisal {
    pub value: Value,
    /// The best move first. The played move is among them.
    pub moves: Vec<(Move, Value)>,
    /// How much of the round the played move is estimated to give away.
    pub estimated_loss: f32,
}

pub struct Appraiser<'a> {
    searcher: Searcher,
    /// `None` if no solver takes the rules.
    prover: Option<Prover>,
    budget: ReviewBudget,
    limits: SearchLimits<'a>,
}

impl<'a> Appraiser<'a> {
    pub fn new(mut searcher: Searcher, budget: ReviewBudget, limits: SearchLimits<'a>) -> Self {
        searcher.shorten_calibration(budget.calibration_divisor());
        let prover = Prover::new(searcher.referee().rules()).ok();
        Self { searcher, prover, budget, limits }
    }

    pub fn searcher(&self) -> &Searcher {
        &self.searcher
    }

    /// `game` is not over. Only the last position of a round has no `played`.
    pub fn appraise(
        &mut self,
        game: &Game,
        played: Option<Hindsight>,
    ) -> Result<Appraisal, SearchError> {
        let solved = self.solve(game)?;
        if let Some(best) = solved
            && played.is_none_or(|played| played.mv == best.0 || played.value.proof.is_some())
        {
            let moves = match played {
                Some(played) if played.value == best.1 => vec![(played.mv, best.1)],
                Some(played) if played.mv != best.0 => vec![best, (played.mv, played.value)],
                _ => vec![best],
            };
            return Ok(Appraisal { value: best.1, moves, estimated_loss: 0.0 });
        }
        let estimates = self.estimate(game)?;
        let rules = self.searcher.referee().rules();
        let mut ranking = RankedValues { rules, mover: game.player(), moves: estimates.clone() };
        if let Some(played) = played
            && rules.players > 1
        {
            ranking.add_proof(played.mv, played.value);
        }
        let value = match solved {
            Some((mv, value)) => {
                ranking.put_first(mv, value);
                value
            }
            None => {
                self.add_short_wins(game, &mut ranking)?;
                ranking.position_value()
            }
        };
        let estimated_loss = played.map_or(0.0, |played| ranking.loss(&estimates, played));
        Ok(Appraisal { value, moves: ranking.moves, estimated_loss })
    }

    fn solve(&mut self, game: &Game) -> Result<Option<(Move, Value)>, SearchError> {
        let Some(prover) = &mut self.prover else { return Ok(None) };
        let limits = self.limits.with_work_at_most(self.budget.solver_work(prover.work_done()));
        match prover.best_move(self.searcher.referee(), game, limits) {
            // The search has met chance, which another position may be free of.
            Err(SearchError::Unsolved(_)) => Ok(None),
            other => other,
        }
    }

    /// There is at least one move. All are alike if an estimate would take too long.
    fn estimate(&mut self, game: &Game) -> Result<Vec<(Move, Value)>, SearchError> {
        let legal = self.searcher.referee().legal(game)?;
        if legal.is_empty() || self.budget.allows_estimate(legal.len()) {
            let limits = self.limits.with_work_at_most(self.budget.position_work());
            return Ok(self.searcher.estimate(game, game.turn().into(), limits)?.moves);
        }
        let rules = self.searcher.referee().rules();
        let shares = match rules.players {
            1 => Shares::alone(headroom(game.board())),
            _ => Shares::of(None, &rules.teams),
        };
        Ok(legal.into_iter().map(|mv| (mv, Value { shares, proof: None })).collect())
    }

    /// Finds the mover's short win, or else a best move that walks into no rival's.
    fn add_short_wins(&self, game: &Game, ranking: &mut RankedValues) -> Result<(), SearchError> {
        let referee = self.searcher.referee();
        let rules = referee.rules();
        if rules.players == 1 {
            return Ok(());
        }
        let limits = self.limits.with_work_at_most(self.budget.position_work());
        let win = |player, moves| Value::proved(Proof::Win { player, moves }, rules);
        let search = ShortWinSearch { referee, usage: SearchUsage::new(limits) };
        if let Some((mv, plies)) = search.own_win(game)? {
            ranking.add_proof(mv, win(game.player(), plies));
            return Ok(());
        }
        let search = ShortWinSearch { referee, usage: SearchUsage::new(limits) };
        let mut checked = Vec::new();
        while let (mv, _) = ranking.moves[0]
            && !checked.contains(&mv)
            && let Some((rival, plies)) = search.rivals_win(game, mv)?
        {
            ranking.add_proof(mv, win(rival, plies));
            checked.push(mv);
        }
        Ok(())
    }
}

/// Every legal move of a position with its value, the best first.
struct RankedValues<'a> {
    rules: &'a Ruleset,
    mover: Player,
    moves: Vec<(Move, Value)>,
}

impl RankedValues<'_> {
    /// Gives a move this value, if that proves more than is known of the move.
    fn add_proof(&mut self, mv: Move, value: Value) {
        let Some(index) = self.moves.iter().position(|known| known.0 == mv) else { return };
        let is_news = match (self.moves[index].1.proof, value.proof) {
            (None, Some(_)) => true,
            (Some(Proof::Win { moves: known, .. }), Some(Proof::Win { moves, .. })) => {
                moves < known
            }
            _ => false,
        };
        if !is_news {
            return;
        }
        self.moves.remove(index);
        let share = value.share(self.mover);
        let worse = self.moves.iter().position(|other| other.1.share(self.mover) < share);
        self.moves.insert(worse.unwrap_or(self.moves.len()), (mv, value));
        // The fastest wins go first and the fastest losses last. The others keep their order.
        self.moves.sort_by_key(|(_, value)| match value.proof {
            Some(proof @ Proof::Win { player, .. }) => {
                let is_own = self.rules.teams.are_partners(player, self.mover);
                if is_own { -proof.merit(player) } else { proof.merit(player) }
            }
            _ => 0,
        });
    }

    fn put_first(&mut self, mv: Move, value: Value) {
        self.moves.retain(|known| known.0 != mv);
        self.moves.insert(0, (mv, value));
    }

    /// The best move's value. One move can prove a win for the mover, but it takes all of them to
    /// prove anything else.
    fn position_value(&self) -> Value {
        let (_, best) = self.moves[0];
        let teams = &self.rules.teams;
        let mut proofs = self.moves.iter().map(|(_, value)| value.proof);
        let is_proved = match best.proof {
            Some(Proof::Win { player, .. }) if teams.are_partners(player, self.mover) => true,
            Some(Proof::Win { player, .. }) => proofs.all(|proof| {
                matches!(proof, Some(Proof::Win { player: other, .. }) if teams.are_partners(player, other))
            }),
            _ => proofs.all(|proof| proof.is_some()),
        };
        if is_proved { best } else { Value { proof: None, ..best } }
    }

    /// The least that the played move gives away, by the search's estimates and by hindsight.
    ///
    /// A long proof of the next position is not set against a mere estimate of this one. That would
    /// blame whichever move was played where the solver's reach ends.
    fn loss(&self, estimates: &[(Move, Value)], played: Hindsight) -> f32 {
        let Some((_, estimate)) = estimates.iter().find(|known| known.0 == played.mv) else {
            return 0.0;
        };
        let best = self.moves[0].1.share(self.mover).min(estimates[0].1.share(self.mover));
        let estimate = estimate.share(self.mover);
        if self.rules.players == 1 {
            // Alone, a share is the health of the board, and a move loses a part of what is left.
            return (1.0 - estimate / best.max(f32::MIN_POSITIVE)).max(0.0);
        }
        (best - estimate.max(played.value.share(self.mover))).max(0.0)
    }
}
