//! What the search has learnt of the moves that can be played now.
//!
//! Each tree adds its results here, whichever thread grew it. Estimates are averaged by their
//! visits, and a proof replaces an estimate. The moves are then ranked with some caution, so that
//! a good value from few visits does not beat a well-tried one.

use super::node::TreeNode;
use crate::rules::Player;

/// What is known of each of the root's moves.
pub struct RootMoves {
    moves: Vec<TreeNode>,
    mover: Player,
    /// How far off an estimate from one visit may be.
    uncertainty: f32,
}

impl RootMoves {
    pub(super) fn new(mover: Player, uncertainty: f32) -> Self {
        Self { moves: Vec::new(), mover, uncertainty }
    }

    pub(super) fn mover(&self) -> Player {
        self.mover
    }

    pub(super) fn nodes(&mut self) -> &mut [TreeNode] {
        &mut self.moves
    }

    pub fn merge(&mut self, other: Self) {
        self.add(other.moves);
    }

    /// The moves, with the best first.
    pub fn ranked(mut self) -> Vec<TreeNode> {
        let mut moves = std::mem::take(&mut self.moves);
        moves.sort_by(|a, b| self.rank_key(b).total_cmp(&self.rank_key(a)));
        moves
    }

    /// The first of [`Self::ranked`].
    pub(super) fn best(&mut self) -> Option<&mut TreeNode> {
        let rank_key = |index: &usize| self.rank_key(&self.moves[*index]);
        let best = (0..self.moves.len()).min_by(|a, b| rank_key(b).total_cmp(&rank_key(a)))?;
        Some(&mut self.moves[best])
    }

    /// The key is highest for the quickest win and lowest for the quickest loss. In between, it is
    /// the value that the move can be trusted to have.
    fn rank_key(&self, node: &TreeNode) -> f64 {
        let value = f64::from(node.value[self.mover]);
        match node.ends_in().map(f64::from) {
            // In a solo round a win is worth a half or more, depending on its score.
            Some(0.0) if value > 0.5 => 1e5 + value,
            Some(moves) if node.is_won(self.mover) => 1e5 - moves,
            Some(moves) if node.is_lost(self.mover) => moves - 1e5,
            Some(_) => value,
            // This move has won whatever chance did. Its first estimate tells if it wins at once.
            None if value == 1.0 && node.visits > 3 => {
                10.0 + f64::from(node.first_estimate[self.mover])
            }
            None if node.visits == 0 => f64::from(node.prior) + value - 10.0,
            None => value - f64::from(self.uncertainty / (node.visits as f32).sqrt()),
        }
    }

    pub(super) fn add(&mut self, moves: Vec<TreeNode>) {
        if self.moves.is_empty() {
            self.moves = moves;
            return;
        }
        for (known, new) in self.moves.iter_mut().zip(moves).filter(|(a, b)| a.mv == b.mv) {
            match (known.ends_in(), new.ends_in()) {
                (None, None) => {
                    known.visits = known.visits.saturating_add(new.visits);
                    let part = new.visits as f32 / known.visits.max(1) as f32;
                    known.value = known.value.toward(new.value, part);
                }
                (Some(before), now) if now.is_none_or(|now| now >= before) => {}
                _ => *known = new,
            }
        }
    }
}
