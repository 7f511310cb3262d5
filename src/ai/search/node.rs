//! A node of the search tree, and how its value follows from its children's.
//!
//! The children of most nodes are the moves of the player to move. A move that uses chance has one
//! child for each outcome that the search has met, and the moves come below those.

use super::model::{Certainty, RatedMove};
use crate::ai::shares::Shares;
use crate::rules::{Column, Move, OfferId, Player};

/// A move not yet tried is taken to be worse than the position by this times the exploration.
const UNTRIED_PENALTY: f32 = 0.1;

#[derive(Debug)]
pub struct TreeNode {
    pub mv: Move,
    pub certainty: Certainty,
    pub value: Shares,
    pub visits: u32,
    /// Its prior, as a share of the priors of all the moves beside it.
    pub(super) prior: f32,
    /// For an outcome of chance, the fingerprint of its position.
    pub(super) fingerprint: u32,
    /// Who chooses among the children, unless chance does.
    pub(super) mover: Player,
    /// What the position seemed worth when it was first reached.
    pub(super) first_estimate: Shares,
    pub(super) children: Box<[TreeNode]>,
}

impl TreeNode {
    pub(super) fn new(rated: &RatedMove, total_prior: f32) -> Self {
        Self {
            mv: rated.mv,
            certainty: rated.certainty,
            value: rated.guess,
            visits: 0,
            prior: rated.prior / total_prior,
            fingerprint: 0,
            mover: Player::FIRST,
            first_estimate: rated.guess,
            children: Box::default(),
        }
    }

    /// A node that no player chooses: the root, or an outcome of chance.
    pub(super) fn position(fingerprint: u32) -> Self {
        let rated = RatedMove {
            mv: Move::new(OfferId::FIRST, Column(0)),
            prior: 1.0,
            guess: Shares::NONE,
            certainty: Certainty::Unproved,
        };
        Self { fingerprint, ..Self::new(&rated, 1.0) }
    }

    pub fn ends_in(&self) -> Option<u16> {
        if let Certainty::EndsIn(moves) = self.certainty { Some(moves) } else { None }
    }

    pub fn is_won(&self, player: Player) -> bool {
        self.ends_in().is_some() && self.value[player] == 1.0
    }

    pub fn is_lost(&self, player: Player) -> bool {
        self.ends_in().is_some() && self.value[player] == 0.0
    }

    /// The unproved child to search next, by the PUCT formula. It favours a child that has a good
    /// value, or that has had fewer visits than its prior calls for.
    pub(super) fn select_child(&self, exploration: f32) -> usize {
        let untried = self.value[self.mover] - UNTRIED_PENALTY * exploration;
        let bonus = exploration * (self.visits as f32).sqrt();
        let mut best_index = 0;
        let mut best_urgency = f32::MIN;
        for (index, child) in self.children.iter().enumerate() {
            let value = if child.visits > 0 { child.value[self.mover] } else { untried };
            let urgency = value + bonus * child.prior / (child.visits + 1) as f32;
            if urgency > best_urgency && child.ends_in().is_none() {
                best_index = index;
                best_urgency = urgency;
            }
        }
        best_index
    }

    /// Works the value out afresh from the children's, so that a refuted move leaves no trace.
    pub(super) fn update_from_moves(&mut self) {
        let mover = self.mover;
        let mut sum = self.first_estimate;
        let mut weight = 1.0;
        let mut has_unproved = false;
        let mut best_proved = Shares::NONE;
        for child in &self.children {
            if child.ends_in().is_none() {
                // Weighting by the square of the visits favours the move that would be played.
                let trust = child.visits as f32 * (child.visits + 1) as f32 / 2.0;
                sum += child.value * trust;
                weight += trust;
                has_unproved = true;
            } else if child.value[mover] > best_proved[mover] {
                best_proved = child.value;
            }
        }
        if !has_unproved || best_proved[mover] == 1.0 {
            return self.take_proved_value();
        }
        self.value =
            if best_proved[mover] * weight > sum[mover] { best_proved } else { sum / weight };
    }

    /// Takes the mean over the outcomes of chance, each weighted by how often it was met.
    pub(super) fn update_from_outcomes(&mut self) {
        let mut sum = Shares::NONE;
        let mut weight = 0.0;
        for child in &self.children {
            sum += child.value * child.visits as f32;
            weight += child.visits as f32;
        }
        self.value = sum / weight;
    }

    /// Takes the exact value of the best child: the quickest win, or else the longest resistance.
    fn take_proved_value(&mut self) {
        let mover = self.mover;
        let exact = self.children.iter().filter_map(|child| Some((child.value, child.ends_in()?)));
        let top = exact.clone().map(|(value, _)| value[mover]).fold(0.0, f32::max);
        let best = exact.filter(|(value, _)| value[mover] == top);
        // Nobody can tell which rival a player with nothing to gain will favour.
        let mut sum = Shares::NONE;
        let mut count = 0.0;
        for (value, _) in best.clone() {
            sum += value;
            count += 1.0;
        }
        self.value = sum / count;
        let lengths = best.map(|(_, moves)| moves);
        let moves = if top == 1.0 { lengths.min() } else { lengths.max() };
        self.certainty = Certainty::EndsIn(moves.unwrap_or(0) + 1);
    }
}
