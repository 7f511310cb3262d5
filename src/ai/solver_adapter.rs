//! Lets the computer ask the solver. It turns a game into the solver's position, and the solver's
//! columns and scores back into moves and proved values.

use super::limits::SearchLimits;
use super::solver::{ScoredMove, Solver};
use super::value::{Proof, Value};
use crate::rules::{Column, Game, Move, OfferId, Ruleset};

/// About how many of the solver's nodes cost as much as one move played by the referee.
const NODES_PER_MOVE: u64 = 8;

pub struct SolverAdapter(Solver);

impl SolverAdapter {
    /// `None` unless the solver can take on these rules.
    pub fn new(rules: &Ruleset) -> Option<Self> {
        Solver::for_rules(rules).ok().map(Self)
    }

    /// `None` if the limits run out first.
    pub fn best_move(&mut self, game: &Game, limits: SearchLimits) -> Option<(Move, Value)> {
        let position = self.0.position_of(game).ok()?;
        let best = self.0.best_move(&position, &in_nodes(limits))?;
        Some(move_and_value(best, game))
    }

    /// Every legal move, the best first. `None` if the limits run out first.
    pub fn all_moves(&mut self, game: &Game, limits: SearchLimits) -> Option<Vec<(Move, Value)>> {
        let position = self.0.position_of(game).ok()?;
        let mut moves = self.0.move_scores(&position, &in_nodes(limits))?;
        moves.sort_by_key(|scored| -scored.score);
        Some(moves.into_iter().map(|scored| move_and_value(scored, game)).collect())
    }
}

/// The same limits, with their work counted in the solver's nodes.
fn in_nodes(limits: SearchLimits) -> SearchLimits {
    match limits.work {
        // Whether a count of nodes is enough must not depend on how threads happen to run.
        Some(moves) => {
            SearchLimits { threads: 1, work: Some(moves.saturating_mul(NODES_PER_MOVE)), ..limits }
        }
        None => limits,
    }
}

fn move_and_value(scored: ScoredMove, game: &Game) -> (Move, Value) {
    let board = game.board();
    let empty = board.cells().filter(|&cell| board.get(cell).is_none()).count() as u32;
    // The score is half the cells left before the winning move, rounded up. Of the two distances
    // that fit, the mover wins at the odd one.
    let furthest = empty + 2 - 2 * scored.score.unsigned_abs();
    let proof = match scored.score {
        0 => Proof::Draw,
        1.. => Proof::Win { player: game.player(), moves: furthest - (furthest + 1) % 2 },
        _ => Proof::Win { player: game.player().next(2), moves: furthest - furthest % 2 },
    };
    (Move::new(OfferId::FIRST, Column(scored.column as u8)), Value::solved(proof))
}
