//! What a player has achieved: their results in each game, and the puzzles that they have solved.
//!
//! Several windows can add to this at once. So a window never writes its own copy. It sends a
//! [`ProgressChange`], which is applied to whatever the file holds by then.

use crate::ai::ComputerLevel;
use crate::play::Seat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By the mod's name or path, as a save gives it.
    pub games: BTreeMap<String, GameProgress>,
    /// The last day whose puzzle was solved, counted from 1970-01-01.
    pub last_daily_puzzle: Option<u64>,
    /// How many days in a row, up to that one, had their puzzle solved.
    pub daily_streak: u32,
    /// Who sat opposite the player in the last match that had more than one seat.
    last_opponent: Option<Seat>,
    /// The same, of the last match against the computer.
    last_computer: Option<Seat>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameProgress {
    /// Every round that a person finished, whoever the others were.
    pub rounds: u32,
    /// By the name of the opponent's seat: a level, or `remote`.
    pub against: BTreeMap<String, OwnResults>,
    pub puzzles: OwnResults,
    /// It goes up with each puzzle that is solved at the first try, and down with each that is not.
    pub puzzle_rank: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnResults {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The wins since the last result that was not one.
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnResult {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Debug)]
pub enum ProgressChange {
    /// A round of a game ended. It has a result if the people at this keyboard were on one side.
    Round {
        game: String,
        result: Option<(Seat, OwnResult)>,
    },
    /// The first try at a puzzle ended.
    Puzzle {
        game: String,
        is_solved: bool,
    },
    DailyPuzzle {
        day: u64,
    },
    Opponent(Seat),
}

impl Progress {
    /// The rank at which puzzles stop getting harder.
    pub const TOP_PUZZLE_RANK: u32 = 20;

    pub fn last_opponent(&self) -> Seat {
        self.last_opponent.unwrap_or(Seat::Human)
    }

    pub fn last_level(&self) -> ComputerLevel {
        self.last_computer.and_then(Seat::level).unwrap_or(ComputerLevel::Easy)
    }

    pub fn puzzle_rank(&self, game: &str) -> u32 {
        self.games.get(game).map_or(0, |game| game.puzzle_rank.min(Self::TOP_PUZZLE_RANK))
    }

    /// The days in a row whose puzzles were solved. It is 0 once a whole day has been missed.
    pub fn daily_streak_on(&self, today: u64) -> u32 {
        let is_unbroken = self.last_daily_puzzle.is_some_and(|day| today.saturating_sub(day) <= 1);
        if is_unbroken { self.daily_streak } else { 0 }
    }

    pub fn apply(&mut self, change: &ProgressChange) {
        match *change {
            ProgressChange::Round { ref game, result } => {
                let game = self.games.entry(game.clone()).or_default();
                game.rounds = game.rounds.saturating_add(1);
                if let Some((opponent, result)) = result {
                    game.against.entry(<&str>::from(opponent).into()).or_default().add(result);
                }
            }
            ProgressChange::Puzzle { ref game, is_solved } => {
                let rank = self.puzzle_rank(game);
                let game = self.games.entry(game.clone()).or_default();
                if is_solved {
                    game.puzzles.add(OwnResult::Win);
                    game.puzzle_rank = Self::TOP_PUZZLE_RANK.min(rank + 1);
                } else {
                    game.puzzles.add(OwnResult::Loss);
                    game.puzzle_rank = rank.saturating_sub(1);
                }
            }
            ProgressChange::DailyPuzzle { day } => {
                if self.last_daily_puzzle < Some(day) {
                    self.daily_streak = self.daily_streak_on(day).saturating_add(1);
                    self.last_daily_puzzle = Some(day);
                }
            }
            ProgressChange::Opponent(seat) => {
                self.last_opponent = Some(seat);
                if seat.level().is_some() {
                    self.last_computer = Some(seat);
                }
            }
        }
    }
}

impl OwnResults {
    fn add(&mut self, result: OwnResult) {
        let count = match result {
            OwnResult::Win => &mut self.wins,
            OwnResult::Draw => &mut self.draws,
            OwnResult::Loss => &mut self.losses,
        };
        *count = count.saturating_add(1);
        self.streak = if result == OwnResult::Win { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}
