//! What a simulation counts. Each thread counts its own games, and the counts are added up at the
//! end. They are all whole numbers, so the order of adding never changes the result.

use crate::rules::{Game, MAX_PLAYERS, Move, Player, Variable};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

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
    /// By name, the last value of each integer variable, summed over all games.
    variables: BTreeMap<Vec<u8>, i128>,
}

impl Statistics {
    pub fn mean_length(&self) -> f64 {
        let moves: u64 = (0..).zip(&self.lengths).map(|(length, games)| length * games).sum();
        moves as f64 / self.results.games() as f64
    }

    pub fn mean_score(&self, player: Player) -> f64 {
        self.scores[player.index()] as f64 / self.results.games() as f64
    }

    /// The mean last value of each integer variable. A game that leaves one unset counts as 0.
    pub fn mean_variables(&self) -> impl Iterator<Item = (&[u8], f64)> {
        let games = self.results.games() as f64;
        self.variables.iter().map(move |(name, &sum)| (name.as_slice(), sum as f64 / games))
    }

    pub(super) fn count_variables(&mut self, game: &Game) {
        for (name, value) in game.variables() {
            if let Variable::Integer(value) = value {
                *self.variables.entry(name.to_vec()).or_default() += i128::from(*value);
            }
        }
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
        for (name, more) in &other.variables {
            *self.variables.entry(name.clone()).or_default() += more;
        }
    }

    fn games_of_length(&mut self, length: usize) -> &mut u64 {
        if length >= self.lengths.len() {
            self.lengths.resize(length + 1, 0);
        }
        &mut self.lengths[length]
    }
}
