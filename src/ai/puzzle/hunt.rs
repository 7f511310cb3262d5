//! Plays plausible games until one of them holds a puzzle.
//!
//! Each move is tried before it is kept. If it leaves a forced win that makes a puzzle, the hunt is
//! over. If it leaves any other forced win, it is taken back and the next most plausible is tried. So
//! both sides play soundly up to the one error that the puzzle punishes.

use super::forced_wins::{Decided, ForcedWins, if_decided};
use super::plausible::PlausibleMoves;
use super::solution::{LineDemand, LineFinder};
use crate::ai::error::SearchError;
use crate::rules::{Chance, Game, Move};
use std::ops::RangeInclusive;

/// The lengths that a puzzle's solution can have.
pub const PUZZLE_PLIES: RangeInclusive<u32> = 3..=15;

/// The hunt gives up after this many games, or this much work.
const MAX_GAMES: u32 = 2000;
const MAX_WORK: u64 = 40_000_000;
const MAX_GAME_MOVES: usize = 300;
/// What the look for a forced win may take after one move, at first and at most.
const FIRST_LOOK_WORK: u64 = 2000;
const MOST_LOOK_WORK: u64 = 500_000;
/// Proving that a line is the only one may take this many times as much.
const LINE_WORK_FACTOR: u64 = 16;
/// In the opening no puzzle is taken, and a move only has to avoid a loss of this many plies.
const OPENING_PLIES: u32 = 3;
/// The first game is expected to last no longer than this.
const FIRST_GAME_MOVES: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The moves that lead to the position, in a round with the mod's own opener.
    pub moves: Vec<Move>,
    /// The fastest win against the longest defence, with the moves of both sides.
    pub solution: Vec<Move>,
    /// It is the same for two puzzles with the same position, whatever moves led there.
    pub position_digest: u128,
}

/// What a move that was tried has left.
enum MoveTrial {
    /// No forced win was found.
    Playable,
    /// A forced win that is no puzzle.
    Spoilt,
    Solution(Vec<Move>),
}

pub struct PuzzleHunt<'a> {
    wins: ForcedWins<'a>,
    plausible: PlausibleMoves<'a>,
    chance: Chance,
    plies: RangeInclusive<u32>,
    look_work: u64,
    /// The moves of the game that is being played.
    moves: Vec<Move>,
    /// Whether any look in this game has been deep enough to find a puzzle.
    has_looked_deep: bool,
}

impl<'a> PuzzleHunt<'a> {
    pub fn new(wins: ForcedWins<'a>, seed: u64, plies: RangeInclusive<u32>) -> Self {
        let shortest = *plies.start().max(PUZZLE_PLIES.start());
        let longest = *plies.end().min(PUZZLE_PLIES.end());
        Self {
            plausible: PlausibleMoves::new(wins.referee().rules()),
            wins,
            chance: Chance::new(seed),
            plies: shortest..=longest,
            look_work: FIRST_LOOK_WORK,
            moves: Vec::new(),
            has_looked_deep: false,
        }
    }

    pub fn run(mut self, start: &Game) -> Result<Option<Puzzle>, SearchError> {
        let mut game_moves = start.board().tiles().len().min(FIRST_GAME_MOVES);
        for _ in 0..MAX_GAMES {
            if self.plies.is_empty() || self.wins.work_done() >= MAX_WORK {
                break;
            }
            // Openings of different lengths keep the puzzles from all being the first trap in a game.
            let opening = game_moves / 4 + self.chance.below(game_moves as u64 / 2 + 1) as usize;
            let found = self.play_game(start, opening);
            if let Some(puzzle) = found.map_err(|error| error.reached_by(&self.moves))? {
                return Ok(Some(puzzle));
            }
            game_moves = self.moves.len();
            if !self.has_looked_deep {
                self.look_work = (2 * self.look_work).min(MOST_LOOK_WORK);
            }
        }
        Ok(None)
    }

    fn play_game(&mut self, start: &Game, opening: usize) -> Result<Option<Puzzle>, SearchError> {
        self.moves.clear();
        self.has_looked_deep = false;
        let mut game = start.clone();
        'game: while self.moves.len() < MAX_GAME_MOVES && self.wins.work_done() < MAX_WORK {
            let mut legal = self.wins.referee().legal(&game)?;
            self.plausible.shuffle(&game, &mut legal, &mut self.chance);
            for mv in legal {
                let after = self.wins.after(&game, mv)?;
                if after.is_over() {
                    self.plausible.note_ending(&game, &after);
                    continue;
                }
                self.moves.push(mv);
                match self.try_position(&after, self.moves.len() <= opening)? {
                    MoveTrial::Playable => {
                        game = after;
                        continue 'game;
                    }
                    MoveTrial::Spoilt => _ = self.moves.pop(),
                    MoveTrial::Solution(solution) => {
                        let position_digest = after.digest(self.wins.referee().rules());
                        let moves = self.moves.clone();
                        return Ok(Some(Puzzle { moves, solution, position_digest }));
                    }
                }
            }
            break;
        }
        Ok(None)
    }

    fn try_position(&mut self, game: &Game, is_opening: bool) -> Result<MoveTrial, SearchError> {
        let most = if is_opening { OPENING_PLIES } else { *self.plies.end() };
        self.wins.allow(self.look_work);
        let Some(fastest) = if_decided(self.wins.fastest(game, game.player(), most))? else {
            return Ok(MoveTrial::Playable);
        };
        let Some(plies) = fastest else {
            self.has_looked_deep |= !is_opening;
            return Ok(MoveTrial::Playable);
        };
        if is_opening || !self.plies.contains(&plies) {
            return Ok(MoveTrial::Spoilt);
        }
        self.wins.allow(LINE_WORK_FACTOR * self.look_work);
        let Some(solution) = if_decided(self.only_solution(game, plies))? else {
            return Ok(MoveTrial::Spoilt);
        };
        self.has_looked_deep = true;
        Ok(solution.map_or(MoveTrial::Spoilt, MoveTrial::Solution))
    }

    /// The first move must be the only one even if it is the winner's last turn.
    fn only_solution(&mut self, game: &Game, plies: u32) -> Decided<Option<Vec<Move>>> {
        let mut finder = LineFinder { wins: &mut self.wins, winner: game.player() };
        if finder.fastest_moves(game, plies)?.len() != 1 {
            return Ok(None);
        }
        finder.line(game, plies, LineDemand::OnlyMoves)
    }
}
