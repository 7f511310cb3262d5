//! Runs the tree search on the fastest model that the rules allow, on any number of threads.
//!
//! A Lua state cannot be shared, so each thread builds its own referee, model and tree. What they
//! learn of the root's moves is merged when they have all finished.

use super::bitboard::{Bitboard, BitboardModel};
use super::error::SearchError;
use super::general::{Calibration, RefereeModel, Weights};
use super::interruption::Interruption;
use super::limits::{SearchLimits, SearchUsage, cores};
use super::search::{RootMoves, SearchGoal, TreeNode, TreeSearch, beginners_move};
use crate::rules::{Chance, Game, Move, Referee};
use std::thread;

/// A thread with as much stack as a main one, since hooks may nest deeply at the end of a long
/// line.
pub fn search_thread() -> thread::Builder {
    thread::Builder::new().stack_size(8 << 20)
}

pub struct Searcher {
    referee: Referee,
    calibration: Calibration,
}

/// Which model the search uses, with what a thread needs to build it.
enum ModelKind {
    Bitboard(Bitboard),
    Referee(Weights),
}

impl Searcher {
    pub fn new(referee: Referee) -> Self {
        Self { referee, calibration: Calibration::default() }
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn beginners_move(
        &mut self,
        game: &Game,
        seed: u64,
        limits: SearchLimits,
    ) -> Result<Move, SearchError> {
        let usage = SearchUsage::new(limits);
        let mv = match self.choose_model(game, limits) {
            ModelKind::Bitboard(bitboard) => {
                beginners_move(&mut BitboardModel::new(bitboard, game.board()), &usage, seed)
            }
            ModelKind::Referee(weights) => {
                beginners_move(&mut RefereeModel::new(&self.referee, game, weights), &usage, seed)
            }
        };
        mv?.ok_or(SearchError::Over)
    }

    /// Every legal move, the best first. There is at least one.
    pub fn rank(
        &mut self,
        game: &Game,
        goal: SearchGoal,
        seed: u64,
        limits: SearchLimits,
    ) -> Result<Vec<TreeNode>, SearchError> {
        let model = self.choose_model(game, limits);
        let threads = match limits.work {
            // A fixed amount of work must give the same answer on every machine.
            Some(_) => 1,
            // More threads than cores would only repeat each other's start, and overrun the time.
            None => limits.threads.clamp(1, cores()),
        };
        let search = TreeSearch::new(SearchLimits { threads, ..limits }, goal);
        let run = |referee: &Referee, seed| match &model {
            ModelKind::Bitboard(bitboard) => {
                search.run(&mut BitboardModel::new(bitboard.clone(), game.board()), seed)
            }
            ModelKind::Referee(weights) => {
                search.run(&mut RefereeModel::new(referee, game, *weights), seed)
            }
        };
        let rules = self.referee.rules();
        let mut seeds = Chance::new(seed);
        let root_moves = thread::scope(|scope| {
            let own_seed = seeds.next_u64();
            let mut others = Vec::new();
            for _ in 1..threads {
                let seed = seeds.next_u64();
                let work = move || run(&Referee::new(rules)?, seed);
                // If the system refuses a thread, the search is only slower.
                others.extend(search_thread().spawn_scoped(scope, work).ok());
            }
            let mut root_moves = run(&self.referee, own_seed)?;
            for other in others {
                root_moves.merge(other.join().expect("a search does not panic")?);
            }
            Ok::<RootMoves, Interruption>(root_moves)
        })?;
        if limits.is_cancelled() {
            return Err(SearchError::Cancelled);
        }
        let ranked = root_moves.ranked();
        if ranked.is_empty() {
            return Err(SearchError::Over);
        }
        Ok(ranked)
    }

    fn choose_model(&mut self, game: &Game, limits: SearchLimits) -> ModelKind {
        let rules = self.referee.rules();
        if let Some(bitboard) = Bitboard::of(rules, game) {
            return ModelKind::Bitboard(bitboard);
        }
        // Calibration gets a third of the time. If that is too short, the next question resumes it.
        let usage = SearchUsage::new(limits.with_time_divided_by(3));
        self.calibration.play_remaining_games(&self.referee, &usage);
        ModelKind::Referee(self.calibration.weights(rules))
    }
}
