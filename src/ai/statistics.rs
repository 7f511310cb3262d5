//! What a simulation counts. Each thread counts its own games, and the counts are added up at the
//! end. They are all whole numbers, so the order of adding never changes the result.

use crate::rules::{MAX_PLAYERS, Move, Player};
use rustc_hash::FxHashMap;

const SEATS: usize = MAX_PLAYERS as usize;

/// How one game went.
#[derive(Clone, Copy, Debug)]
pub(super) struct GameSummary {
    pub first_move: Option<Move>,
    pub length: u32,
    pub finished: bool,
    pub winner: Option<Player>,
    pub scores: [i64; SEATS],
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResultCounts {
    /// How many games each player won.
    pub wins: [u64; SEATS],
    pub draws: u64,
    pub unfinished: u64,
}

impl ResultCounts {
    pub fn decided(&self) -> u64 {
        self.wins.iter().sum()
    }

    pub fn games(&self) -> u64 {
        self.decided() + self.draws + self.unfinished
    }

    fn count(&mut self, game: &GameSummary) {
        match game.winner {
            Some(winner) => self.wins[winner.index()] += 1,
            None if game.finished => self.draws += 1,
            None => self.unfinished += 1,
        }
    }

    fn add(&mut self, other: &Self) {
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
        self.draws += other.draws;
        self.unfinished += other.unfinished;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub results: ResultCounts,
    /// Item `n` is how many games lasted `n` moves.
    pub lengths: Vec<u64>,
    pub by_first_move: FxHashMap<Move, ResultCounts>,
    /// Each player's points, summed over all games.
    pub scores: [i128; SEATS],
}

impl Statistics {
    pub fn mean_length(&self) -> f64 {
        let moves: u64 = (0..).zip(&self.lengths).map(|(length, games)| length * games).sum();
        moves as f64 / self.results.games() as f64
    }

    pub fn mean_score(&self, player: Player) -> f64 {
        self.scores[player.index()] as f64 / self.results.games() as f64
    }

    pub(super) fn count(&mut self, game: &GameSummary) {
        self.results.count(game);
        *self.games_of_length(game.length as usize) += 1;
        if let Some(mv) = game.first_move {
            self.by_first_move.entry(mv).or_default().count(game);
        }
        self.scores.iter_mut().zip(game.scores).for_each(|(sum, more)| *sum += i128::from(more));
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.results.add(&other.results);
        for (length, games) in other.lengths.iter().enumerate() {
            *self.games_of_length(length) += games;
        }
        for (&mv, results) in &other.by_first_move {
            self.by_first_move.entry(mv).or_default().add(results);
        }
        self.scores.iter_mut().zip(other.scores).for_each(|(sum, more)| *sum += more);
    }

    fn games_of_length(&mut self, length: usize) -> &mut u64 {
        if length >= self.lengths.len() {
            self.lengths.resize(length + 1, 0);
        }
        &mut self.lengths[length]
    }
}
