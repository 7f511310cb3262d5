//! What a simulation counts. All of it is whole numbers, so the order of adding never matters.

use crate::rules::{MAX_PLAYERS, Move, Player};
use rustc_hash::FxHashMap;

const SEATS: usize = MAX_PLAYERS as usize;

/// How one game went.
#[derive(Clone, Copy, Debug)]
pub(super) struct Report {
    pub first_move: Option<Move>,
    pub length: u32,
    pub finished: bool,
    pub winner: Option<Player>,
    pub scores: [i64; SEATS],
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// By player.
    pub wins: [u64; SEATS],
    pub draws: u64,
    pub unfinished: u64,
}

impl Tally {
    pub fn decided(&self) -> u64 {
        self.wins.iter().sum()
    }

    pub fn games(&self) -> u64 {
        self.decided() + self.draws + self.unfinished
    }

    fn count(&mut self, report: &Report) {
        match report.winner {
            Some(winner) => self.wins[winner.index()] += 1,
            None if report.finished => self.draws += 1,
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
pub struct Figures {
    pub tally: Tally,
    /// By number of moves, how many games had that many.
    pub lengths: Vec<u64>,
    pub by_first_move: FxHashMap<Move, Tally>,
    /// By player, over all games.
    pub scores: [i128; SEATS],
}

impl Figures {
    pub fn mean_length(&self) -> f64 {
        let moves: u64 = (0..).zip(&self.lengths).map(|(length, games)| length * games).sum();
        moves as f64 / self.tally.games() as f64
    }

    pub fn mean_score(&self, player: Player) -> f64 {
        self.scores[player.index()] as f64 / self.tally.games() as f64
    }

    pub(super) fn count(&mut self, report: &Report) {
        self.tally.count(report);
        *self.of_length(report.length as usize) += 1;
        if let Some(mv) = report.first_move {
            self.by_first_move.entry(mv).or_default().count(report);
        }
        self.scores.iter_mut().zip(report.scores).for_each(|(sum, more)| *sum += i128::from(more));
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.tally.add(&other.tally);
        for (length, games) in other.lengths.iter().enumerate() {
            *self.of_length(length) += games;
        }
        for (&mv, tally) in &other.by_first_move {
            self.by_first_move.entry(mv).or_default().add(tally);
        }
        self.scores.iter_mut().zip(other.scores).for_each(|(sum, more)| *sum += more);
    }

    fn of_length(&mut self, length: usize) -> &mut u64 {
        if length >= self.lengths.len() {
            self.lengths.resize(length + 1, 0);
        }
        &mut self.lengths[length]
    }
}
