//! The solver's answers, as moves and values.

use super::search::Budget;
use super::solver::{Limits, ScoredMove, Solver};
use super::{Proof, Value};
use crate::rules::{Game, Move, Ruleset};

/// About how many of the solver's nodes cost as much as one move of the general engine.
const NODES_FOR_A_MOVE: u64 = 8;

pub struct Exact(Solver);

impl Exact {
    /// `None` unless the solver can take on these rules.
    pub fn new(rules: &Ruleset) -> Option<Self> {
        Solver::for_rules(rules).ok().map(Self)
    }

    /// `None` if the budget runs out first.
    pub fn best_move(
        &mut self,
        game: &Game,
        budget: Budget,
        threads: usize,
    ) -> Option<(Move, Value)> {
        let position = self.0.position_of(game).ok()?;
        Some(valued(self.0.best_move(&position, &limits(budget, threads))?, game))
    }

    /// Every legal move, the best first. `None` if the budget runs out first.
    pub fn all_moves(
        &mut self,
        game: &Game,
        budget: Budget,
        threads: usize,
    ) -> Option<Vec<(Move, Value)>> {
        let position = self.0.position_of(game).ok()?;
        let mut moves = self.0.move_scores(&position, &limits(budget, threads))?;
        moves.sort_by_key(|scored| -scored.score);
        Some(moves.into_iter().map(|scored| valued(scored, game)).collect())
    }
}

fn limits(budget: Budget, threads: usize) -> Limits {
    let nodes = budget.work.checked_mul(NODES_FOR_A_MOVE);
    // Whether a count of nodes is enough must not depend on how threads happen to run.
    let threads = if nodes.is_some() { 1 } else { threads };
    Limits { threads, nodes, deadline: budget.deadline, cancel: budget.cancel, ..Limits::default() }
}

fn valued(scored: ScoredMove, game: &Game) -> (Move, Value) {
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
    (Move::new(0, scored.column as u8), Value::proved(proof, 2))
}
