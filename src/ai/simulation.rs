//! The computer playing itself, many times over.
//!
//! The games are numbered, and each takes its seed from its number. Threads take batches of numbers
//! from a shared queue and count their own results. Random play on simple rules runs on a bitboard,
//! and all other play goes through the referee.

use super::bitboard::{Bitboard, PlacingBoard, any_column};
use super::computer::{Computer, random_move};
use super::error::SearchError;
use super::level::ComputerLevel;
use super::limits::SearchLimits;
use super::reproduce::Reproduction;
use super::searcher::search_thread;
use super::statistics::{GameSummary, Statistics};
use crate::rules::{
    CachedHooks, Chance, Column, Fault, Game, Move, OfferId, Player, Referee, Rulebook, Setup,
};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

/// How many games of random play a thread takes on at once, with a bitboard and without.
const BITBOARD_BATCH: u64 = 4096;
const RANDOM_BATCH: u64 = 8;

/// Each game depends on the seed and its own number alone, so threads change nothing but the time.
#[derive(Clone, Debug)]
pub struct Simulation {
    /// A level for each player, each of which can play the rules.
    pub seats: Vec<ComputerLevel>,
    pub games: u64,
    pub seed: u64,
    /// A game still going after this many moves is unfinished.
    pub max_moves: u32,
}

/// The games that are still to be played, which the threads share.
struct GameQueue<'a> {
    next: AtomicU64,
    /// Games from this one on are not played. A fault lowers it.
    end: AtomicU64,
    cancel: &'a AtomicBool,
    progress: &'a (dyn Fn(u64) + Sync),
}

impl GameQueue<'_> {
    fn take(&self, count: u64) -> Option<Range<u64>> {
        let first = self.next.fetch_add(count, Relaxed);
        let end = (first + count).min(self.end.load(Relaxed));
        self.wants(first).then_some(first..end)
    }

    fn wants(&self, number: u64) -> bool {
        number < self.end.load(Relaxed) && !self.cancel.load(Relaxed)
    }
}

/// What one thread plays with.
struct SimulationThread {
    /// It plays the real moves, so the mod cannot tell it from one with no cache.
    referee: Referee,
    /// Random play needs none.
    computer: Option<Computer>,
}

impl SimulationThread {
    fn new(rules: &Arc<Rulebook>) -> Result<Self, Fault> {
        Ok(Self {
            referee: Referee::with_cache(rules, CachedHooks::SelfContained)?,
            computer: None,
        })
    }

    fn computer(&mut self) -> Result<&mut Computer, Fault> {
        match &mut self.computer {
            Some(computer) => Ok(computer),
            unbuilt => Ok(unbuilt.insert(Computer::new(self.referee.rules())?)),
        }
    }
}

/// A game in which the mod failed, or which `perfect` could not solve.
struct FailedGame {
    number: u64,
    /// The moves that were played before the fault's own.
    moves: Vec<Move>,
    error: SearchError,
}

impl Simulation {
    /// Calls `progress` with the size of each batch that has been played. If the mod fails, the
    /// fault is that of the earliest game to meet one. Once `cancel` is set, the games in progress
    /// are given up and not counted.
    pub fn run(
        &self,
        rules: &Arc<Rulebook>,
        threads: usize,
        cancel: &AtomicBool,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Result<Statistics, Reproduction>, SearchError> {
        let queue = GameQueue { next: 0.into(), end: self.games.into(), cancel, progress };
        let mut own = SimulationThread::new(rules)?;
        let parts = thread::scope(|scope| {
            let work = || Some(self.play_queue(&mut SimulationThread::new(rules).ok()?, &queue));
            let mut others = Vec::new();
            for _ in 1..self.games.min(threads as u64) {
                // If the system refuses a thread, the others play its games.
                others.extend(search_thread().spawn_scoped(scope, work).ok());
            }
            let mut parts = vec![self.play_queue(&mut own, &queue)];
            for other in others {
                parts.extend(other.join().expect("a game does not panic"));
            }
            parts
        });
        let failures = parts.iter().filter_map(|part| part.as_ref().err());
        if let Some(failed) = failures.min_by_key(|failed| failed.number) {
            let seed = self.seeds()(failed.number);
            let SearchError::Fault(fault) = failed.error.clone() else {
                return Err(failed.error.clone());
            };
            return Ok(Err(own.computer()?.reproduce(fault, &Setup::seeded(seed), &failed.moves)));
        }
        let mut statistics = Statistics::default();
        for part in parts.iter().flatten() {
            statistics.add(part);
        }
        Ok(Ok(statistics))
    }

    /// Gives each game's seed from its number. Simulations with neighbouring seeds share no games.
    fn seeds(&self) -> impl Fn(u64) -> u64 {
        let first = Chance::new(self.seed).next_u64() >> 16;
        move |number| first + number
    }

    /// One thread's part: it plays games until the queue is empty.
    fn play_queue(
        &self,
        thread: &mut SimulationThread,
        queue: &GameQueue,
    ) -> Result<Statistics, Box<FailedGame>> {
        let mut statistics = Statistics::default();
        let random = self.seats.iter().all(|&level| level == ComputerLevel::Random);
        // A start that uses no chance is the same in every game, and so is made only once.
        let start = thread.referee.start(&Setup::default()).ok().map(|start| start.game);
        let start = start.filter(|game| !game.used_chance());
        if random && let Some(start) = &start {
            let rules = thread.referee.rules();
            if let Some(start) = Bitboard::of(rules, start) {
                let mut board = start.clone();
                return Ok(self.play_quickly(queue, |seed| {
                    board.copy_from(&start);
                    self.drop_randomly(&mut board, seed)
                }));
            }
            if let Some(start) = PlacingBoard::of(rules, start) {
                let mut board = start.clone();
                return Ok(self.play_quickly(queue, |seed| {
                    board.copy_from(&start);
                    self.place_randomly(&mut board, seed)
                }));
            }
        }
        while let Some(games) = queue.take(if random { RANDOM_BATCH } else { 1 }) {
            for number in games.clone() {
                let mut moves = Vec::with_capacity(64);
                match self.play(thread, start.as_ref(), queue, number, &mut moves) {
                    Ok(game) => {
                        statistics.count(&summarize(&game, &moves, self.seats.len() as u8));
                        statistics.count_variables(&game);
                    }
                    Err(SearchError::Cancelled) => return Ok(statistics),
                    Err(error) => {
                        queue.end.fetch_min(number, Relaxed);
                        return Err(Box::new(FailedGame { number, moves, error }));
                    }
                }
            }
            (queue.progress)(games.end - games.start);
        }
        Ok(statistics)
    }

    /// Plays the game of this number for as long as the queue wants it, and records it in `moves`.
    fn play(
        &self,
        thread: &mut SimulationThread,
        start: Option<&Game>,
        queue: &GameQueue,
        number: u64,
        moves: &mut Vec<Move>,
    ) -> Result<Game, SearchError> {
        let seed = self.seeds()(number);
        let limits = SearchLimits { cancel: Some(queue.cancel), ..SearchLimits::UNTIMED };
        let mut game = match start.cloned() {
            Some(mut game) => {
                game.reseed(seed);
                game
            }
            None => thread.referee.start(&Setup::seeded(seed))?.game,
        };
        while !game.is_over() && moves.len() < self.max_moves as usize {
            if !queue.wants(number) {
                return Err(SearchError::Cancelled);
            }
            let chosen = match self.seats[game.player().index()] {
                ComputerLevel::Random => random_move(&thread.referee, &game, seed),
                level => thread.computer()?.choose_move(&game, level, seed, limits),
            };
            let mv = match chosen {
                // Only hidden state can take away the move that the referee has just seen.
                Err(SearchError::Over) => break,
                other => other?,
            };
            moves.push(mv);
            thread.referee.advance(&mut game, mv)?;
        }
        Ok(game)
    }

    /// Plays the queue's games on a bitboard, where `play` makes one from its seed.
    fn play_quickly(
        &self,
        queue: &GameQueue,
        mut play: impl FnMut(u64) -> GameSummary,
    ) -> Statistics {
        let mut statistics = Statistics::default();
        let seed_of = self.seeds();
        while let Some(games) = queue.take(BITBOARD_BATCH) {
            for number in games.clone() {
                statistics.count(&play(seed_of(number)));
            }
            (queue.progress)(games.end - games.start);
        }
        statistics
    }

    fn place_randomly(&self, board: &mut PlacingBoard, seed: u64) -> GameSummary {
        let mut chance = Chance::new(seed);
        let (first, mut winner) = board.play_randomly(&mut chance);
        let mut length = 1;
        while winner.is_none() && !board.is_full() && length < self.max_moves {
            (_, winner) = board.play_randomly(&mut chance);
            length += 1;
        }
        let first_move = Move { row: Some(first.row), ..Move::new(OfferId::FIRST, first.column) };
        let finished = winner.is_some() || board.is_full();
        GameSummary { first_move: Some(first_move), length, finished, winner, scores: [0; _] }
    }

    fn drop_randomly(&self, board: &mut Bitboard, seed: u64) -> GameSummary {
        let mut chance = Chance::new(seed);
        let column = any_column(board.open(), &mut chance);
        let (length, winner) = board.play_randomly(column, self.max_moves, &mut chance);
        let first_move = Move::new(OfferId::FIRST, Column(column as u8));
        let finished = winner.is_some() || board.open() == 0;
        GameSummary { first_move: Some(first_move), length, finished, winner, scores: [0; _] }
    }
}

fn summarize(game: &Game, moves: &[Move], players: u8) -> GameSummary {
    let mut scores = [0; _];
    Player::all(players).for_each(|player| scores[player.index()] = game.score(player));
    GameSummary {
        first_move: moves.first().copied(),
        length: moves.len() as u32,
        finished: game.is_over(),
        winner: game.winner(),
        scores,
    }
}
