//! Going back over a round: who stood better, and which move lost it.

use super::{Computer, Effort, Proof, SearchError, Value};
use crate::rules::{Game, Move, Player};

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
    /// `games[n]` to `games[n + 1]`. `effort` is what one position may take at most.
    pub fn review(
        &mut self,
        games: &[Game],
        moves: &[Move],
        effort: &Effort,
        mut report: impl FnMut(&Review),
    ) -> Result<Review, SearchError> {
        let (values, best) = (vec![None; games.len()], vec![None; games.len()]);
        let mut review = Review { values, best, mistake: None, finished: false };
        for (index, game) in games.iter().enumerate().rev() {
            if game.is_over() {
                let won = |player| Proof::Win { player, moves: 0 };
                let proof = game.winner().map_or(Proof::Draw, won);
                review.values[index] = Some(Value::proved(proof, self.rules().players));
            } else {
                let assessment = self.assess(game, effort)?;
                review.values[index] = Some(assessment.value());
                review.best[index] = Some(assessment.best());
                let (player, better) = (game.player(), assessment.best());
                if let Some(&played) = moves.get(index)
                    && let Some(value) = assessment.value_of(played)
                    && value.share(player) < assessment.value().share(player)
                {
                    let proved = value.proof.is_some() && assessment.value().proof.is_some();
                    review.mistake.get_or_insert(Mistake { index, player, played, better, proved });
                }
            }
            review.finished = index == 0;
            report(&review);
        }
        Ok(review)
    }
}
