//! Runs the search that suits the rules. The tree search gets the fastest model that they allow, and
//! any number of threads.
//!
//! A Lua state cannot be shared, so each thread builds its own referee, model and tree. What they
//! learn of the root's moves is merged when they have all finished.

use super::alpha_beta::AlphaBeta;
use super::bitboard::{Bitboard, BitboardModel};
use super::error::SearchError;
use super::general::{Calibration, MIN_LINE_WEIGHT, RefereeModel, Weights, headroom};
use super::interruption::Interruption;
use super::limits::{SearchLimits, SearchUsage, cores};
use super::planner;
use super::search::{Beginner, RootMoves, SearchGoal, TreeNode, TreeSearch, beginners_move};
use super::value::{Assessment, Value};
use crate::rules::{CachedHooks, Chance, ConnectBy, Deal, Game, Move, Referee, Ruleset};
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

    /// For a mod whose moves are so slow that its random games must be this many times fewer.
    pub fn shorten_calibration(&mut self, divisor: u64) {
        self.calibration = Calibration::shortened(divisor);
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// Whether three sides or more race to make the first line.
    pub fn is_crowded_race(&mut self, game: &Game, limits: SearchLimits) -> bool {
        if self.referee.rules().teams.all().len() <= 2 {
            return false;
        }
        match self.choose_model(game, limits) {
            ModelKind::Bitboard(_) => true,
            ModelKind::Referee(weights) => {
                weights.lines_end_rounds && weights.line >= MIN_LINE_WEIGHT
            }
        }
    }

    pub fn beginners_move(
        &mut self,
        beginner: Beginner,
        game: &Game,
        seed: u64,
        limits: SearchLimits,
    ) -> Result<Move, SearchError> {
        let usage = SearchUsage::new(limits);
        let mv = match self.choose_model(game, limits) {
            ModelKind::Bitboard(bitboard) => beginners_move(
                beginner,
                &mut BitboardModel::new(bitboard, game.board()),
                &usage,
                seed,
            ),
            ModelKind::Referee(weights) => beginners_move(
                beginner,
                &mut RefereeModel::new(&self.referee, game, weights),
                &usage,
                seed,
            ),
        };
        mv?.ok_or(SearchError::Over)
    }

    /// Whether the rules are the planner's.
    pub fn plans(&self) -> bool {
        self.referee.rules().players == 1 && self.referee.rules().deal != Deal::Choose
    }

    /// Every legal move with how much it gains or loses, the best first. There is at least one.
    pub fn plan(
        &mut self,
        game: &Game,
        seed: u64,
        limits: SearchLimits,
    ) -> Result<Vec<(Move, f32)>, SearchError> {
        let weights = self.weights(limits);
        let ranked = planner::plan(&self.referee, game, weights, seed, limits)?;
        if limits.is_cancelled() {
            return Err(SearchError::Cancelled);
        }
        if ranked.is_empty() { Err(SearchError::Over) } else { Ok(ranked) }
    }

    /// The move of the alpha-beta search, if that suits the rules.
    pub fn deepest_move(
        &mut self,
        game: &Game,
        seed: u64,
        limits: SearchLimits,
    ) -> Result<Option<Move>, SearchError> {
        let ModelKind::Referee(weights) = self.choose_model(game, limits) else { return Ok(None) };
        if !suits_alpha_beta(self.referee.rules(), weights) {
            return Ok(None);
        }
        let mv = AlphaBeta::best_move(&self.referee, game, weights, seed, limits)?;
        if limits.is_cancelled() {
            return Err(SearchError::Cancelled);
        }
        Ok(mv)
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
                let work = move || run(&Referee::with_cache(rules, CachedHooks::All)?, seed);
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

    /// An estimate of every move, with the proofs that the tree search comes across.
    pub fn estimate(
        &mut self,
        game: &Game,
        seed: u64,
        limits: SearchLimits,
    ) -> Result<Assessment, SearchError> {
        let headroom = headroom(game.board());
        if self.plans() {
            let planned = self.plan(game, seed, limits)?;
            let moves = planned.into_iter().map(|(mv, gain)| (mv, Value::planned(gain, headroom)));
            return Ok(Assessment { moves: moves.collect(), solved: false });
        }
        let ranked = self.rank(game, SearchGoal::AllValues, seed, limits)?;
        let rules = self.referee.rules();
        let moves = ranked.iter().map(|node| (node.mv, Value::searched(node, rules, headroom)));
        Ok(Assessment { moves: moves.collect(), solved: false })
    }

    fn choose_model(&mut self, game: &Game, limits: SearchLimits) -> ModelKind {
        let rules = self.referee.rules();
        if let Some(bitboard) = Bitboard::of(rules, game) {
            return ModelKind::Bitboard(bitboard);
        }
        ModelKind::Referee(self.weights(limits))
    }

    fn weights(&mut self, limits: SearchLimits) -> Weights {
        // Calibration gets a third of the time. If that is too short, the next question resumes it.
        let usage = SearchUsage::new(limits.with_time_divided_by(3));
        self.calibration.play_remaining_games(&self.referee, &usage);
        self.calibration.weights(self.referee.rules())
    }
}

/// Alpha-beta trusts its estimates more than the tree search does, and imagines only one outcome of
/// each draw. So it is kept for two sides, lines that matter, and no chance in the next two moves.
fn suits_alpha_beta(rules: &Ruleset, weights: Weights) -> bool {
    rules.teams.all().len() == 2
        && rules.connect.by != ConnectBy::Kind
        && weights.line >= MIN_LINE_WEIGHT
        && (weights.lines_end_rounds || rules.has_shapes())
        && (!weights.has_chance || rules.deal != Deal::Choose && rules.preview > 0)
}
