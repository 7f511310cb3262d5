//! The computer playing itself, many times over.

use super::bitboard::{Bitboard, any_column};
use super::figures::Report;
use super::{Computer, Effort, Figures, Level, Reproduction, SearchError, SearchFault};
use crate::rules::{Chance, Fault, Game, Move, Player, Ruleset, Setup};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

/// How many games of random play a thread takes on at once, with a bitboard and without.
const BITBOARD_BATCH: u64 = 4096;
const RANDOM_BATCH: u64 = 8;

/// Each game depends on the seed and its own number alone, so threads change nothing but the time.
#[derive(Clone, Debug)]
pub struct Simulation {
    /// A level for each player, each of which can play the rules.
    pub seats: Vec<Level>,
    pub games: u64,
    pub seed: u64,
    /// A game still going after this many moves is unfinished.
    pub max_moves: u32,
}

/// What the threads share.
struct Schedule<'a> {
    next: AtomicU64,
    /// Games from this one on are not played. A fault lowers it.
    end: AtomicU64,
    progress: &'a (dyn Fn(u64) + Sync),
}

impl Schedule<'_> {
    fn take(&self, count: u64) -> Option<Range<u64>> {
        let first = self.next.fetch_add(count, Relaxed);
        Some(first..(first + count).min(self.end.load(Relaxed))).filter(|games| !games.is_empty())
    }
}

/// A game's number, the moves played in it, and what went wrong after those.
type Failed = Box<(u64, Vec<Move>, SearchFault)>;

impl Simulation {
    /// Tells `progress` of each few games played. A fault is that of the earliest game to meet one.
    pub fn run(
        &self,
        rules: &Arc<Ruleset>,
        threads: usize,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Result<Figures, Reproduction>, Fault> {
        let schedule = Schedule { next: 0.into(), end: self.games.into(), progress };
        let mut computer = Computer::new(rules)?;
        let parts = thread::scope(|scope| {
            let help = || Some(self.work(&mut Computer::new(rules).ok()?, &schedule));
            let helpers = (1..threads.min(self.games.try_into().unwrap_or(threads)))
                .filter_map(|_| super::thinker::helper().spawn_scoped(scope, help).ok());
            let helpers: Vec<_> = helpers.collect();
            let own = self.work(&mut computer, &schedule);
            let others = helpers.into_iter().map(|it| it.join().expect("a game does not panic"));
            others.flatten().chain([own]).collect::<Vec<_>>()
        });
        let failures = parts.iter().filter_map(|part| part.as_ref().err());
        if let Some((number, played, fault)) = failures.map(|f| &**f).min_by_key(|failed| failed.0)
        {
            return Ok(Err(computer.reproduce(fault.clone(), self.seeds()(*number), played)));
        }
        let mut figures = Figures::default();
        parts.iter().flatten().for_each(|part| figures.add(part));
        Ok(Ok(figures))
    }

    /// From a game's number to its seed. Simulations with neighbouring seeds share no games.
    fn seeds(&self) -> impl Fn(u64) -> u64 {
        let first = Chance::new(self.seed).next_u64() >> 16;
        move |number| first + number
    }

    fn work(&self, computer: &mut Computer, schedule: &Schedule) -> Result<Figures, Failed> {
        let (mut figures, seed_of) = (Figures::default(), self.seeds());
        let random = self.seats.iter().all(|&level| level == Level::Random);
        // A start that draws nothing is the same in every game, and so is made only once.
        let start = computer.referee().start(&Setup::default()).ok().map(|start| start.game);
        let start = start.filter(|game| !game.used_chance());
        let bitboard = start.as_ref().and_then(|game| Bitboard::of(computer.rules(), game));
        if let Some(start) = bitboard.filter(|_| random) {
            let mut board = start.clone();
            while let Some(games) = schedule.take(BITBOARD_BATCH) {
                for number in games.clone() {
                    board.copy_from(&start);
                    figures.count(&self.play_bitboard(&mut board, seed_of(number)));
                }
                (schedule.progress)(games.end - games.start);
            }
        }
        while let Some(games) = schedule.take(if random { RANDOM_BATCH } else { 1 }) {
            for number in games.clone() {
                let (mut moves, wanted) =
                    (Vec::with_capacity(64), || number < schedule.end.load(Relaxed));
                match self.play(computer, start.as_ref(), seed_of(number), &mut moves, wanted) {
                    Ok(game) => figures.count(&report(&game, &moves, self.seats.len() as u8)),
                    Err(SearchError::Fault(fault)) => {
                        schedule.end.fetch_min(number, Relaxed);
                        return Err(Box::new((number, moves, fault)));
                    }
                    Err(other) => unreachable!("every seat can play, and nothing cancels: {other}"),
                }
            }
            (schedule.progress)(games.end - games.start);
        }
        Ok(figures)
    }

    fn play(
        &self,
        computer: &mut Computer,
        start: Option<&Game>,
        seed: u64,
        moves: &mut Vec<Move>,
        wanted: impl Fn() -> bool,
    ) -> Result<Game, SearchError> {
        let mut game = match start.cloned() {
            Some(mut game) => {
                game.reseed(seed);
                game
            }
            None => computer.referee().start(&Setup::seeded(seed))?.game,
        };
        while !game.is_over() && moves.len() < self.max_moves as usize && wanted() {
            let level = self.seats[game.player().index()];
            let mv = match computer.choose(&game, level, &Effort::fixed(seed)) {
                // Only hidden state can take away the move that the referee has just seen.
                Err(SearchError::Over) => break,
                other => other?,
            };
            moves.push(mv);
            computer.referee().advance(&mut game, mv)?;
        }
        Ok(game)
    }

    fn play_bitboard(&self, board: &mut Bitboard, seed: u64) -> Report {
        let mut chance = Chance::new(seed);
        let column = any_column(board.open(), &mut chance);
        let (length, winner) = board.play_on(column, self.max_moves, &mut chance);
        let (first_move, finished) =
            (Move::new(0, column as u8), winner.is_some() || board.open() == 0);
        Report { first_move: Some(first_move), length, finished, winner, scores: [0; _] }
    }
}

fn report(game: &Game, moves: &[Move], players: u8) -> Report {
    let mut scores = [0; _];
    Player::all(players).for_each(|player| scores[player.index()] = game.score(player));
    Report {
        first_move: moves.first().copied(),
        length: moves.len() as u32,
        finished: game.is_over(),
        winner: game.winner(),
        scores,
    }
}
