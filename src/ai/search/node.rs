//! One move or draw in the search tree, and what has been learnt of it.

use super::{Choice, Fate};
use crate::ai::shares::Shares;
use crate::rules::{Move, Player};

/// A move not yet tried is taken to be this much worse than the position, for its boldness.
const UNTRIED_DOUBT: f32 = 0.1;

#[derive(Debug)]
pub struct Node {
    pub mv: Move,
    pub fate: Fate,
    pub value: Shares,
    pub visits: u32,
    /// Its part of its parent's appeal.
    pub(super) prior: f32,
    /// For what chance made of a move, that position's.
    pub(super) fingerprint: u32,
    /// Who chooses among the children, unless chance does.
    pub(super) mover: Player,
    /// What the position seemed worth when it was first reached.
    pub(super) first: Shares,
    pub(super) children: Box<[Node]>,
}

impl Node {
    pub(super) fn new(choice: &Choice, total_appeal: f32) -> Self {
        Self {
            mv: choice.mv,
            fate: choice.fate,
            value: choice.guess,
            visits: 0,
            prior: choice.appeal / total_appeal,
            fingerprint: 0,
            mover: Player::FIRST,
            first: choice.guess,
            children: Box::default(),
        }
    }

    /// A position that is not reached by a choice: the root, or what chance made of a move.
    pub(super) fn position(fingerprint: u32) -> Self {
        let choice =
            Choice { mv: Move::new(0, 0), appeal: 1.0, guess: Shares::NONE, fate: Fate::Open };
        Self { fingerprint, ..Self::new(&choice, 1.0) }
    }

    pub fn ends_in(&self) -> Option<u16> {
        if let Fate::EndsIn(moves) = self.fate { Some(moves) } else { None }
    }

    pub fn is_won(&self, player: Player) -> bool {
        self.ends_in().is_some() && self.value[player] == 1.0
    }

    pub fn is_lost(&self, player: Player) -> bool {
        self.ends_in().is_some() && self.value[player] == 0.0
    }

    /// The open child to search next: a good one, or one that has had less than its part (PUCT).
    pub(super) fn most_urgent(&self, boldness: f32) -> usize {
        let untried = self.value[self.mover] - UNTRIED_DOUBT * boldness;
        let reach = boldness * (self.visits as f32).sqrt();
        let mut best = (0, f32::MIN);
        for (index, child) in self.children.iter().enumerate() {
            let value = if child.visits > 0 { child.value[self.mover] } else { untried };
            let urgency = value + reach * child.prior / (child.visits + 1) as f32;
            if urgency > best.1 && child.ends_in().is_none() {
                best = (index, urgency);
            }
        }
        best.0
    }

    /// Works the value out afresh from the children's, so that a refuted move leaves no trace.
    pub(super) fn weigh_choices(&mut self) {
        let mover = self.mover;
        let (mut sum, mut weight, mut open, mut sure) = (self.first, 1.0, false, Shares::NONE);
        for child in &self.children {
            if child.ends_in().is_none() {
                // The square leans toward the move that would be played.
                let trust = child.visits as f32 * (child.visits + 1) as f32 / 2.0;
                sum += child.value * trust;
                weight += trust;
                open = true;
            } else if child.value[mover] > sure[mover] {
                sure = child.value;
            }
        }
        if !open || sure[mover] == 1.0 {
            return self.settle();
        }
        self.value = if sure[mover] * weight > sum[mover] { sure } else { sum / weight };
    }

    /// The mean over the draws met, as often as each was met.
    pub(super) fn weigh_draws(&mut self) {
        let (mut sum, mut weight) = (Shares::NONE, 0.0);
        for child in &self.children {
            sum += child.value * child.visits as f32;
            weight += child.visits as f32;
        }
        self.value = sum / weight;
    }

    /// Takes the exact value of the best child: the quickest win, or else the longest resistance.
    fn settle(&mut self) {
        let mover = self.mover;
        let exact = self.children.iter().filter_map(|child| Some((child.value, child.ends_in()?)));
        let top = exact.clone().map(|(value, _)| value[mover]).fold(0.0, f32::max);
        let best = exact.filter(|(value, _)| value[mover] == top);
        // Nobody can tell which rival a player with nothing to gain will favour.
        let (mut sum, mut count) = (Shares::NONE, 0.0);
        for (value, _) in best.clone() {
            sum += value;
            count += 1.0;
        }
        self.value = sum / count;
        let lengths = best.map(|(_, moves)| moves);
        let moves = if top == 1.0 { lengths.min() } else { lengths.max() };
        self.fate = Fate::EndsIn(moves.unwrap_or(0) + 1);
    }
}
