//! Going back over a round: who stood better, and which move lost it.

use super::{Assessment, Computer, Effort, Proof, SearchError, Value};
use crate::rules::{Game, Move, Player};

/// A move that costs less of the round than this is nobody's fault.
const LEAST_MISTAKE: f32 = 0.02;

/// What is known so far of a round. Position `n` is the one after `n` moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// By position. They fill in from the end.
    pub values: Vec<Option<Value>>,
    /// By position, the move that the computer would play there.
    pub best: Vec<Option<Move>>,
    /// The move that lost the round, as far as is known.
    pub mistake: Option<Mistake>,
    /// Whether this is the last report.
    pub finished: bool,
}

/// The costliest move of a player who did not win, which they never made up for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The position in which it was played, so its own index among the moves.
    pub index: usize,
    pub player: Player,
    pub played: Move,
    pub better: Move,
    /// Whether both moves' values are proved.
    pub proved: bool,
}

impl Computer {
    /// Reviews a round from its end, and reports after each position. `moves[n]` leads from
    /// `games[n]` to `games[n + 1]`. `effort` is what one position may take at most. The moves of a
    /// fault run from `games[0]`.
    pub fn review(
        &mut self,
        games: &[Game],
        moves: &[Move],
        effort: &Effort,
        mut report: impl FnMut(&Review),
    ) -> Result<Review, SearchError> {
        let (values, best) = (vec![None; games.len()], vec![None; games.len()]);
        let mut review = Review { values, best, mistake: None, finished: games.is_empty() };
        let mut blame = Blame::new(games.last(), self.rules().players);
        for (index, game) in games.iter().enumerate().rev() {
            let value = if game.is_over() {
                let won = |player| Proof::Win { player, moves: 0 };
                Value::proved(game.winner().map_or(Proof::Draw, won), self.rules().players)
            } else {
                let after = moves.get(index).zip(review.values.get(index + 1).copied().flatten());
                let played = after.map(|(&mv, value)| (mv, value.a_move_earlier()));
                let assessment = self.in_hindsight(game, played, effort).map_err(|mut error| {
                    if let SearchError::Fault(fault) = &mut error {
                        fault.moves.splice(..0, moves.iter().copied().take(index));
                    }
                    error
                })?;
                if let Some((played, _)) = played {
                    review.mistake =
                        blame.weigh(index, game, played, &assessment).or(review.mistake);
                }
                review.best[index] = Some(assessment.best());
                assessment.value()
            };
            blame.remember(value);
            (review.values[index], review.finished) = (Some(value), index == 0);
            report(&review);
        }
        Ok(review)
    }

    /// Values at least the best move and the one played, which comes with the value of what followed.
    fn in_hindsight(
        &mut self,
        game: &Game,
        played: Option<(Move, Value)>,
        effort: &Effort,
    ) -> Result<Assessment, SearchError> {
        let (budget, mover) = (self.full_budget(effort), game.player());
        if let Some(best) = self.exact_move(game, budget.cut(2), effort) {
            // A move as good as the solver's needs no better one.
            let moves = match played {
                Some(played) if played.1 == best.1 => vec![played],
                _ => std::iter::once(best).chain(played).collect(),
            };
            return Ok(Assessment { moves, solved: true });
        }
        let mut moves = self.estimate(game, budget, effort)?.moves;
        // What was proved of the next position holds for the move, unless a draw came between.
        if let Some((mv, value)) = played.filter(|(_, value)| value.proof.is_some())
            && let Some(index) =
                moves.iter().position(|known| known.0 == mv && known.1.proof.is_none())
            && self.rules().players > 1
            && !self.draws(game, mv)?
        {
            moves.remove(index);
            let worse = moves.iter().position(|other| other.1.share(mover) < value.share(mover));
            moves.insert(worse.unwrap_or(moves.len()), (mv, value));
        }
        Ok(Assessment { moves, solved: false })
    }

    fn draws(&self, game: &Game, mv: Move) -> Result<bool, SearchError> {
        let mut game = game.clone();
        game.reseed(0);
        self.referee().advance(&mut game, mv)?;
        Ok(game.used_chance())
    }
}

/// Looks for the move that lost the round, going backward.
struct Blame {
    /// Those who lost, each with the most that they had at any later point.
    losers: Vec<(Player, f32)>,
    worst: f32,
    proved: bool,
}

impl Blame {
    fn new(end: Option<&Game>, players: u8) -> Self {
        let lost = |player: &Player| match end.filter(|game| game.is_over()).map(Game::winner) {
            Some(Some(winner)) => winner != *player,
            Some(None) => players == 1,
            None => false,
        };
        let losers = Player::all(players).filter(lost).map(|player| (player, 0.0)).collect();
        Self { losers, worst: LEAST_MISTAKE, proved: false }
    }

    /// The move as a mistake, if it is the worst so far.
    fn weigh(
        &mut self,
        index: usize,
        game: &Game,
        played: Move,
        assessment: &Assessment,
    ) -> Option<Mistake> {
        let &(player, later) = self.losers.iter().find(|loser| loser.0 == game.player())?;
        let (better, best) = (assessment.best(), assessment.value());
        let value = assessment.value_of(played)?;
        let cost = best.share(player) - value.share(player).max(later);
        // The last move from a position proved to hold to one proved lost is the very move.
        if self.proved || cost <= self.worst {
            return None;
        }
        (self.worst, self.proved) = (cost, best.proof.is_some() && value.proof.is_some());
        Some(Mistake { index, player, played, better, proved: self.proved })
    }

    fn remember(&mut self, value: Value) {
        for (player, most) in &mut self.losers {
            *most = most.max(value.share(*player));
        }
    }
}
