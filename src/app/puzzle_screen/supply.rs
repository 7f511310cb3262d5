//! Finds puzzles in the background, and makes each into a match that is ready to be played.

use crate::ai::{PUZZLE_PLIES, Puzzle, PuzzleFinder, SearchError};
use crate::app::computer_worker::RunningSearch;
use crate::play::{Match, Record, Seat, Seats};
use crate::rules::{Chance, Fault, Move, Player, Referee, Rulebook};
use crate::support::{Diagnostic, Pending, take_if_ready};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::SystemTime;

/// So many ranks share one length of puzzle.
const RANKS_PER_LENGTH: u32 = 3;
/// The day's puzzle is about as long as this.
const DAILY_PLIES: u32 = 7;
/// How many seeds are tried for one length, before a shorter one will do.
const TRIES_PER_LENGTH: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    /// As hard as the player's rank in that game.
    Ranked,
    /// The one for this day, which is the same for everyone.
    Daily(u64),
}

/// The number of the day in UTC, so that the whole world changes its puzzle at the same moment.
pub fn today() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / (24 * 60 * 60)
}

pub fn plies_for(rank: u32) -> u32 {
    PUZZLE_PLIES.start() + 2 * (rank / RANKS_PER_LENGTH)
}

#[derive(Clone)]
pub struct ReadyPuzzle {
    pub finder: PuzzleFinder,
    pub start: Match,
    pub solution: Vec<Move>,
    /// How many moves of the solution are the player's.
    pub own_moves: usize,
}

pub struct PuzzleSearch {
    plies: u32,
    pending: Option<Pending<Result<Option<ReadyPuzzle>, Diagnostic>>>,
    _running: RunningSearch,
}

impl PuzzleSearch {
    pub fn start(rules: &Arc<Rulebook>, kind: PuzzleKind, rank: u32) -> Self {
        let (seed, plies) = match kind {
            PuzzleKind::Ranked => (Chance::fresh_seed(), plies_for(rank)),
            PuzzleKind::Daily(day) => (day, DAILY_PLIES),
        };
        let rules = Arc::clone(rules);
        let (running, permit) = RunningSearch::new();
        let pending = Pending::spawn(move || {
            let finder = PuzzleFinder::new(&rules).map_err(Diagnostic::of_program)?;
            let Some(puzzle) = find(&finder, seed, plies, permit.cancel_flag()).map_err(explain)?
            else {
                return Ok(None);
            };
            Ok(Some(prepare(finder, &rules, puzzle)?))
        });
        Self { plies, pending: Some(pending), _running: running }
    }

    pub fn suits(&self, rank: u32) -> bool {
        self.plies == plies_for(rank)
    }

    /// The puzzle, once the search has ended. A game may turn out to have none.
    pub fn take(&mut self) -> Option<Result<Option<ReadyPuzzle>, Diagnostic>> {
        Some(
            take_if_ready(&mut self.pending)?
                .unwrap_or_else(|lost| Err(Diagnostic::of_program(lost))),
        )
    }
}

/// A small game has no long puzzles, so this falls back on shorter ones.
fn find(
    finder: &PuzzleFinder,
    seed: u64,
    plies: u32,
    cancel: &AtomicBool,
) -> Result<Option<Puzzle>, SearchError> {
    let mut seeds = Chance::new(seed);
    for length in (*PUZZLE_PLIES.start()..=plies).rev().step_by(2) {
        // Where the loser's own move ends the round, solutions are one move longer.
        let lengths = length..=(length + 1).min(*PUZZLE_PLIES.end());
        for _ in 0..TRIES_PER_LENGTH {
            if let Some(puzzle) = finder.find(seeds.next_u64(), lengths.clone(), cancel)? {
                return Ok(Some(puzzle));
            }
        }
    }
    Ok(None)
}

fn prepare(
    finder: PuzzleFinder,
    rules: &Arc<Rulebook>,
    puzzle: Puzzle,
) -> Result<ReadyPuzzle, Fault> {
    let referee = Referee::new(rules)?;
    let moves = puzzle.moves.iter().map(|mv| rules.write_move(*mv)).collect();
    let (mut start, _) = Match::restore(&referee, &Record { moves, ..Record::default() })?;
    let solver = start.game().player();
    let seat = |player: Player| if player == solver { Seat::Human } else { Seat::Remote };
    start.round_mut().set_seats(Seats::new(Player::all(rules.players).map(seat).collect()));
    start.come_to_rest();
    let mut game = start.game().clone();
    let mut own_moves = 0;
    for mv in &puzzle.solution {
        own_moves += usize::from(game.player() == solver);
        referee.advance(&mut game, *mv)?;
    }
    Ok(ReadyPuzzle { finder, start, solution: puzzle.solution, own_moves })
}

pub fn explain(error: SearchError) -> Diagnostic {
    match error {
        SearchError::Fault(found) => found.fault.into(),
        other => Diagnostic::of_program(other),
    }
}
