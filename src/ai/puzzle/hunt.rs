//! Plays plausible games until one of them holds a puzzle.
//!
//! Each move is tried before it is kept. If it leaves a forced win that makes a puzzle, the hunt is
//! over. If it leaves any other forced win, it is taken back and the next most plausible is tried. So
//! both sides play soundly up to the error that the puzzle punishes. A player who is lost whatever
//! they do plays on with the longest defence, since some mods are won from the start.

use super::forced_wins::{Decided, ForcedWins, if_decided};
use super::plausible::PlausibleMoves;
use super::solution::{LineDemand, SolutionFinder};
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
/// Where there are many moves, a look starts with this much for each pair of them.
const LOOKS_PER_PAIR: u64 = 3;
/// Proving that a line is the only one may take this many times as much.
const LINE_WORK_FACTOR: u64 = 16;
/// In the opening no puzzle is taken, and a move only has to avoid a loss of this many plies.
const OPENING_PLIES: u32 = 3;
/// A position with fewer moves than this is too easy to guess, unless the game never has many.
const FAIR_CHOICE: usize = 3;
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
    /// A forced win of so many plies, which is no puzzle.
    Spoilt(u32),
    Solution(Vec<Move>),
}

pub struct PuzzleHunt<'a> {
    wins: ForcedWins<'a>,
    plausible: PlausibleMoves<'a>,
    chance: Chance,
    plies: RangeInclusive<u32>,
    look_work: u64,
    /// How many legal moves a puzzle must start with.
    least_choice: usize,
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
            least_choice: FAIR_CHOICE,
            moves: Vec::new(),
            has_looked_deep: false,
        }
    }

    pub fn run(mut self, start: &Game) -> Result<Option<Puzzle>, SearchError> {
        let first_moves = self.wins.referee().legal(start)?.len();
        self.least_choice = (first_moves / 2).clamp(2, FAIR_CHOICE);
        let pairs = (first_moves as u64).pow(2);
        self.look_work = (LOOKS_PER_PAIR * pairs).clamp(FIRST_LOOK_WORK, MOST_LOOK_WORK);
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
        while self.moves.len() < MAX_GAME_MOVES && self.wins.work_done() < MAX_WORK {
            let Some((mv, trial)) = self.choose_move(&game, self.moves.len() < opening)? else {
                break;
            };
            game = self.wins.after(&game, mv)?;
            self.moves.push(mv);
            if let MoveTrial::Solution(solution) = trial {
                let position_digest = game.digest(self.wins.referee().rules());
                return Ok(Some(Puzzle { moves: self.moves.clone(), solution, position_digest }));
            }
        }
        Ok(None)
    }

    /// There is none once the game is too near its end to hold a puzzle.
    fn choose_move(
        &mut self,
        game: &Game,
        is_opening: bool,
    ) -> Result<Option<(Move, MoveTrial)>, SearchError> {
        let mut legal = self.wins.referee().legal(game)?;
        self.plausible.shuffle(game, &mut legal, &mut self.chance);
        let mut longest_defence = None;
        let mut longest = PUZZLE_PLIES.start() - 1;
        for mv in legal {
            let after = self.wins.after(game, mv)?;
            if after.is_over() {
                self.plausible.note_ending(game, &after);
                continue;
            }
            match self.try_position(&after, is_opening).map_err(|error| error.reached_by(&[mv]))? {
                MoveTrial::Spoilt(plies) if plies > longest => {
                    longest = plies;
                    longest_defence = Some((mv, MoveTrial::Spoilt(plies)));
                }
                MoveTrial::Spoilt(_) => {}
                trial => return Ok(Some((mv, trial))),
            }
        }
        Ok(longest_defence)
    }

    fn try_position(&mut self, game: &Game, is_opening: bool) -> Result<MoveTrial, SearchError> {
        let most = if is_opening { OPENING_PLIES } else { *self.plies.end() };
        self.wins.allow(if is_opening { FIRST_LOOK_WORK } else { self.look_work });
        let Some(fastest) = if_decided(self.wins.fastest(game, game.player(), most))? else {
            return Ok(MoveTrial::Playable);
        };
        let Some(plies) = fastest else {
            self.has_looked_deep |= !is_opening;
            return Ok(MoveTrial::Playable);
        };
        if is_opening
            || !self.plies.contains(&plies)
            || self.wins.referee().legal(game)?.len() < self.least_choice
        {
            return Ok(MoveTrial::Spoilt(plies));
        }
        self.wins.allow(LINE_WORK_FACTOR * self.look_work);
        let Some(solution) = if_decided(self.only_solution(game, plies))? else {
            return Ok(MoveTrial::Spoilt(plies));
        };
        self.has_looked_deep = true;
        Ok(solution.map_or(MoveTrial::Spoilt(plies), MoveTrial::Solution))
    }

    /// The first move must be the only one even if it is the winner's last turn.
    fn only_solution(&mut self, game: &Game, plies: u32) -> Decided<Option<Vec<Move>>> {
        let mut finder = SolutionFinder { wins: &mut self.wins, winner: game.player() };
        if finder.fastest_moves(game, plies)?.len() != 1 {
            return Ok(None);
        }
        finder.line(game, plies, LineDemand::OnlyMoves)
    }
}
