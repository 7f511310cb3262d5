//! Going back over a round, to find who stood better and which move lost it.
//!
//! The review starts from the end. Late positions are the quickest to solve, and what is proved of
//! one also holds for the move that led to it.

use super::computer::Computer;
use super::error::SearchError;
use super::limits::SearchLimits;
use super::value::{Assessment, Proof, Value};
use crate::rules::{Fault, Game, Move, Player, Referee, Ruleset};

/// A move that costs less of the round than this is nobody's fault.
const MIN_MISTAKE_COST: f32 = 0.02;

/// What is known so far of a round. Position `n` is the one after `n` moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The value of each position. They fill in from the end.
    pub values: Vec<Option<Value>>,
    /// The move that the computer would play in each position.
    pub best: Vec<Option<Move>>,
    /// The move that lost the round, as far as is known.
    pub mistake: Option<LosingMove>,
    /// Whether this is the last report.
    pub finished: bool,
}

/// The costliest move of a player who did not win, which they never made up for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LosingMove {
    /// The position in which it was played, which is also its own index among the moves.
    pub index: usize,
    pub player: Player,
    pub played: Move,
    pub better: Move,
    /// Whether both moves' values are proved.
    pub proved: bool,
}

impl Computer {
    /// Reviews a round from its end, and reports after each position. `game_after` gives the game
    /// after so many of `moves`, since a long round's games may not all fit in memory. `limits` is
    /// called for each position, to say what that one may take. A fault's moves run from the start.
    pub fn review_round<'a>(
        &mut self,
        moves: &[Move],
        mut game_after: impl FnMut(&Referee, usize) -> Result<Game, Fault>,
        seed: u64,
        limits: impl Fn() -> SearchLimits<'a>,
        mut report: impl FnMut(&Review),
    ) -> Result<Review, SearchError> {
        let positions = moves.len() + 1;
        let mut review = Review {
            values: vec![None; positions],
            best: vec![None; positions],
            mistake: None,
            finished: false,
        };
        let end = game_after(self.referee(), moves.len())?;
        let mut finder = LosingMoveFinder::new(&end, self.rules());
        for index in (0..positions).rev() {
            let game = &game_after(self.referee(), index)?;
            let value = if game.is_over() {
                let won = |player| Proof::Win { player, moves: 0 };
                Value::proved(game.winner().map_or(Proof::Draw, won), self.rules())
            } else {
                let after = moves.get(index).zip(review.values.get(index + 1).copied().flatten());
                let played = after.map(|(&mv, value)| (mv, value.a_move_earlier()));
                let assessment = self.assess_in_hindsight(game, played, seed, limits());
                let assessment = assessment.map_err(|mut error| {
                    if let SearchError::Fault(fault) = &mut error {
                        fault.moves.splice(..0, moves.iter().copied().take(index));
                    }
                    error
                })?;
                if let Some((played, _)) = played {
                    review.mistake =
                        finder.consider(index, game, played, &assessment).or(review.mistake);
                }
                review.best[index] = Some(assessment.best());
                assessment.value()
            };
            finder.remember(value);
            review.values[index] = Some(value);
            review.finished = index == 0;
            report(&review);
        }
        Ok(review)
    }

    /// Values at least the best move and the one that was played. `played` comes with the value of
    /// the position that followed it.
    fn assess_in_hindsight(
        &mut self,
        game: &Game,
        played: Option<(Move, Value)>,
        seed: u64,
        limits: SearchLimits,
    ) -> Result<Assessment, SearchError> {
        let limits = self.hard_limits(limits);
        let mover = game.player();
        if let Some(best) = self.solved_move(game, limits.with_time_divided_by(2))? {
            // A move as good as the solver's needs no better one.
            let moves = match played {
                Some(played) if played.1 == best.1 => vec![played],
                _ => std::iter::once(best).chain(played).collect(),
            };
            return Ok(Assessment { moves, solved: true });
        }
        let mut moves = self.estimate(game, seed, limits)?.moves;
        // What was proved of the next position holds for the move, unless chance came between.
        if let Some((mv, value)) = played.filter(|(_, value)| value.proof.is_some())
            && let Some(index) =
                moves.iter().position(|known| known.0 == mv && known.1.proof.is_none())
            && self.rules().players > 1
            && !self.uses_chance(game, mv)?
        {
            moves.remove(index);
            let worse = moves.iter().position(|other| other.1.share(mover) < value.share(mover));
            moves.insert(worse.unwrap_or(moves.len()), (mv, value));
        }
        Ok(Assessment { moves, solved: false })
    }

    fn uses_chance(&self, game: &Game, mv: Move) -> Result<bool, SearchError> {
        let mut game = game.clone();
        game.reseed(0);
        self.referee().advance(&mut game, mv)?;
        Ok(game.used_chance())
    }
}

/// Looks for the move that lost the round, going backward.
struct LosingMoveFinder {
    /// The players who lost, each with the largest share that they had at any later point.
    losers: Vec<(Player, f32)>,
    worst_cost: f32,
    proved: bool,
}

impl LosingMoveFinder {
    fn new(end: &Game, rules: &Ruleset) -> Self {
        let players = rules.players;
        let lost = |player: &Player| match end.winner() {
            Some(winner) => !rules.teams.are_partners(winner, *player),
            None => end.is_over() && players == 1,
        };
        let losers = Player::all(players).filter(lost).map(|player| (player, 0.0)).collect();
        Self { losers, worst_cost: MIN_MISTAKE_COST, proved: false }
    }

    /// The move as a mistake, if it is the worst so far.
    fn consider(
        &mut self,
        index: usize,
        game: &Game,
        played: Move,
        assessment: &Assessment,
    ) -> Option<LosingMove> {
        let &(player, later) = self.losers.iter().find(|loser| loser.0 == game.player())?;
        let better = assessment.best();
        let best = assessment.value();
        let value = assessment.value_of(played)?;
        let cost = best.share(player) - value.share(player).max(later);
        // Once a move is proved to have lost the round, no earlier move can be more to blame.
        if self.proved || cost <= self.worst_cost {
            return None;
        }
        self.worst_cost = cost;
        self.proved = best.proof.is_some() && value.proof.is_some();
        Some(LosingMove { index, player, played, better, proved: self.proved })
    }

    fn remember(&mut self, value: Value) {
        for (player, most) in &mut self.losers {
            *most = most.max(value.share(*player));
        }
    }
}
