//! A solver for a long series of related questions, each with a limit that is counted in work.
//!
//! It keeps what it has proved from one question to the next, and runs on one thread. So two provers
//! that are asked the same series give the same answers, on any machine. Its work is counted in
//! moves played by the referee.

use super::error::SearchError;
use super::general_solver::GeneralSolver;
use super::limits::SearchLimits;
use super::solver::Solver;
use super::solver_adapter::{LIMITED_MEMORY_MIB, NODES_PER_MOVE, in_nodes, move_and_value};
use super::unsolved::{NoSolver, Unsolved};
use super::value::Value;
use crate::rules::{Game, Move, Player, Referee, Ruleset};
use std::sync::atomic::AtomicU64;

enum ProverMethod {
    Plain(Box<Solver>),
    General(Box<GeneralSolver>),
}

/// Each answer is `None` if the limits or the memory run out first.
pub struct Prover {
    method: ProverMethod,
    work_done: u64,
}

impl Prover {
    pub fn new(rules: &Ruleset) -> Result<Self, NoSolver> {
        let method = if rules.plain().is_ok() {
            ProverMethod::Plain(Solver::for_rules(rules)?.into())
        } else {
            Unsolved::check(rules)?;
            ProverMethod::General(GeneralSolver::new(LIMITED_MEMORY_MIB).into())
        };
        Ok(Self { method, work_done: 0 })
    }

    /// The work of all questions so far.
    pub fn work_done(&self) -> u64 {
        self.work_done
    }

    /// The fastest win, or else a draw, or else the slowest loss.
    pub fn best_move(
        &mut self,
        referee: &Referee,
        game: &Game,
        limits: SearchLimits,
    ) -> Result<Option<(Move, Value)>, SearchError> {
        self.ask(
            limits,
            |solver, limits| {
                let best = solver.best_move(&solver.position_of(game).ok()?, &limits)?;
                Some(move_and_value(best, game))
            },
            |solver, limits| {
                let best = solver.best_move(referee, game, limits)?;
                Ok(best.map(|(mv, proof)| (mv, Value::solved(proof))))
            },
        )
    }

    /// Whether `player` can force a win within so many plies, in a round that goes on.
    pub fn wins_within(
        &mut self,
        referee: &Referee,
        game: &Game,
        player: Player,
        plies: u32,
        limits: SearchLimits,
    ) -> Result<Option<bool>, SearchError> {
        self.ask(
            limits,
            |solver, limits| {
                let position = solver.position_of(game).ok()?;
                solver.wins_within(&position, player == game.player(), plies, &limits)
            },
            |solver, limits| solver.wins_within(referee, game, player, plies, limits),
        )
    }

    fn ask<T>(
        &mut self,
        limits: SearchLimits,
        plain: impl FnOnce(&mut Solver, SearchLimits) -> Option<T>,
        general: impl FnOnce(&mut GeneralSolver, SearchLimits) -> Result<Option<T>, SearchError>,
    ) -> Result<Option<T>, SearchError> {
        let answer = match &mut self.method {
            ProverMethod::Plain(solver) => {
                let answer = plain(solver, in_nodes(limits));
                self.work_done += solver.nodes() / NODES_PER_MOVE + 1;
                Ok(answer)
            }
            ProverMethod::General(solver) => {
                let moves = AtomicU64::new(0);
                let answer = general(solver, SearchLimits { progress: Some(&moves), ..limits });
                self.work_done += moves.into_inner() + 1;
                answer
            }
        };
        match answer {
            _ if limits.is_cancelled() => Err(SearchError::Cancelled),
            Err(SearchError::Unsolved(Unsolved::OutOfMemory(_) | Unsolved::TooLong)) => Ok(None),
            other => other,
        }
    }
}
