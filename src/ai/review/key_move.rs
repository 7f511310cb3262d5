//! Picks the error that a person can learn most from, among moves that come latest first.

use super::findings::{JudgedMove, Review, Verdict};
use crate::rules::Player;

/// An error that takes this many plies to punish teaches half as much as one that is punished at once.
const HALF_LESSON_PLIES: f32 = 10.0;
/// An estimated mistake counts as if its punishment took this long.
const UNPROVED_PLIES: u32 = 20;
/// Even an error in a round that is already decided costs this much, so that its punishment counts.
const LEAST_COST: f32 = 0.05;

pub struct KeyMoveChoice {
    winners: Vec<Player>,
    best_lesson: f32,
}

impl KeyMoveChoice {
    pub fn new(winners: &[Player]) -> Self {
        Self { winners: winners.to_vec(), best_lesson: 0.0 }
    }

    /// The last missed win or missed block by someone who did not win is the key move for good.
    pub fn consider_oversight(&self, review: &mut Review, index: usize, judged: &JudgedMove) {
        if !review.has_final_key_move && !self.winners.contains(&judged.player) {
            review.key_move = Some(index);
            review.has_final_key_move = true;
        }
    }

    /// `cost` is how much of the round the move gave away.
    pub fn consider(&mut self, review: &mut Review, index: usize, judged: &JudgedMove, cost: f32) {
        if review.has_final_key_move || judged.verdict == Verdict::Good {
            return;
        }
        let plies = judged.threat.as_ref().map_or(UNPROVED_PLIES, |threat| threat.plies);
        let lesson = cost.max(LEAST_COST) / (1.0 + plies as f32 / HALF_LESSON_PLIES);
        if lesson > self.best_lesson {
            self.best_lesson = lesson;
            review.key_move = Some(index);
        }
    }
}
