//! Lets the computer ask whichever solver suits the rules, and turns its answers into proved values.

use super::error::SearchError;
use super::general_solver::{DEFAULT_MEMORY_MIB, GeneralSolver};
use super::limits::SearchLimits;
use super::solver::{ScoredMove, Solver};
use super::unsolved::Unsolved;
use super::value::{Proof, Value};
use crate::rules::{Column, Game, Move, OfferId, Referee, Ruleset};

/// About how many of the plain solver's nodes cost as much as one move played by the referee.
pub(super) const NODES_PER_MOVE: u64 = 8;
/// What the general solver may take for a question that has a limit. It starts afresh when that is full.
pub(super) const LIMITED_MEMORY_MIB: usize = 128;

pub enum SolverAdapter {
    Plain(Box<Solver>),
    /// The solver for questions that have no limit is apart from the other, and may be far larger.
    General {
        limited: Box<GeneralSolver>,
        unlimited: Box<GeneralSolver>,
    },
}

impl SolverAdapter {
    /// `None` unless a solver can take on these rules.
    pub fn new(rules: &Ruleset) -> Option<Self> {
        if let Ok(solver) = Solver::for_rules(rules) {
            return Some(Self::Plain(solver.into()));
        }
        Unsolved::check(rules).ok()?;
        Some(Self::General {
            limited: GeneralSolver::new(LIMITED_MEMORY_MIB).into(),
            unlimited: GeneralSolver::new(DEFAULT_MEMORY_MIB).into(),
        })
    }

    /// `None` if the limits run out first.
    pub fn best_move(
        &mut self,
        referee: &Referee,
        game: &Game,
        limits: SearchLimits,
    ) -> Result<Option<(Move, Value)>, SearchError> {
        if let Self::Plain(solver) = self {
            let position = solver.position_of(game).ok();
            let best = position.and_then(|position| solver.best_move(&position, &in_nodes(limits)));
            return Ok(best.map(|best| move_and_value(best, game)));
        }
        let best =
            self.ask_general(game, limits, |solver| solver.best_move(referee, game, limits))?;
        Ok(best.map(|(mv, proof)| (mv, Value::solved(proof))))
    }

    /// A move that the general solver proves to keep a win or a draw, if it can within the limits.
    pub fn sound_move(
        &mut self,
        referee: &Referee,
        game: &Game,
        limits: SearchLimits,
    ) -> Result<Option<Move>, SearchError> {
        self.ask_general(game, limits, |solver| solver.sound_move(referee, game, limits))
    }

    /// Every legal move, the best first. `None` if the limits run out first.
    pub fn all_moves(
        &mut self,
        referee: &Referee,
        game: &Game,
        limits: SearchLimits,
    ) -> Result<Option<Vec<(Move, Value)>>, SearchError> {
        if let Self::Plain(solver) = self {
            let position = solver.position_of(game).ok();
            let moves =
                position.and_then(|position| solver.move_scores(&position, &in_nodes(limits)));
            let Some(mut moves) = moves else { return Ok(None) };
            moves.sort_by_key(|scored| -scored.score);
            return Ok(Some(
                moves.into_iter().map(|scored| move_and_value(scored, game)).collect(),
            ));
        }
        let moves =
            self.ask_general(game, limits, |solver| solver.all_moves(referee, game, limits))?;
        let Some(mut moves) = moves else { return Ok(None) };
        moves.sort_by_key(|(_, proof)| -proof.merit(game.player()));
        Ok(Some(moves.into_iter().map(|(mv, proof)| (mv, Value::solved(proof))).collect()))
    }

    /// Whoever sets a limit can do without an answer, so only the others are told why there is none.
    fn ask_general<T>(
        &mut self,
        game: &Game,
        limits: SearchLimits,
        question: impl FnOnce(&mut GeneralSolver) -> Result<Option<T>, SearchError>,
    ) -> Result<Option<T>, SearchError> {
        let Self::General { limited, unlimited } = self else { return Ok(None) };
        if limits.deadline.is_none() && limits.work.is_none() {
            if game.used_chance() {
                return Err(Unsolved::Chance.into());
            }
            return question(unlimited);
        }
        // Whether a fixed amount of work is enough must not depend on earlier questions.
        if limits.work.is_some() {
            **limited = GeneralSolver::new(LIMITED_MEMORY_MIB);
        }
        match question(limited) {
            Err(SearchError::Unsolved(_)) => Ok(None),
            other => other,
        }
    }
}

/// The same limits, with their work counted in the solver's nodes.
pub(super) fn in_nodes(limits: SearchLimits) -> SearchLimits {
    match limits.work {
        // Whether a count of nodes is enough must not depend on how threads happen to run.
        Some(moves) => {
            SearchLimits { threads: 1, work: Some(moves.saturating_mul(NODES_PER_MOVE)), ..limits }
        }
        None => limits,
    }
}

pub(super) fn move_and_value(scored: ScoredMove, game: &Game) -> (Move, Value) {
    let empty = game.board().empty_cells() as u32;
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
