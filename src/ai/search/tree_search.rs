//! One whole search, from rating the root's moves to checking the best of them.
//!
//! Each thread grows trees until a limit stops it or another thread has finished. It then looks
//! for a quicker win, and for a trap behind the move that it would play.

use super::forcing;
use super::model::GameModel;
use super::node::TreeNode;
use super::root_moves::RootMoves;
use super::tree::{SearchGoal, SearchTree};
use crate::ai::interruption::Interruption;
use crate::ai::limits::{SearchLimits, SearchUsage};
use crate::rules::Chance;
use std::sync::atomic::{AtomicBool, Ordering};

/// How many bytes the trees of all threads may take together.
const MAX_TREE_BYTES: usize = 320 << 20;

/// One search, which any number of threads can take part in, each with a tree of its own.
pub struct TreeSearch<'a> {
    limits: SearchLimits<'a>,
    goal: SearchGoal,
    /// The first thread to finish sets this, whether it ends with a proof or a fault.
    finished: AtomicBool,
}

impl<'a> TreeSearch<'a> {
    pub fn new(limits: SearchLimits<'a>, goal: SearchGoal) -> Self {
        Self { limits, goal, finished: AtomicBool::new(false) }
    }

    /// Does one thread's part of the search.
    pub fn run(&self, model: &mut impl GameModel, seed: u64) -> Result<RootMoves, Interruption> {
        let root_moves = self.search(model, seed);
        self.finished.store(true, Ordering::Relaxed);
        root_moves
    }

    fn search(&self, model: &mut impl GameModel, seed: u64) -> Result<RootMoves, Interruption> {
        let usage = SearchUsage::new(self.limits);
        let mut seeds = Chance::new(seed);
        let moves = SearchTree::new(model, &usage, seeds.next_u64()).rate_root_moves()?;
        let mut root_moves = RootMoves::new(model.mover(), model.exploration());
        let max_nodes = MAX_TREE_BYTES / size_of::<TreeNode>() / self.limits.threads;
        // A tree that was full with the root's moves alone would be replaced for ever.
        let max_nodes = max_nodes.max(2 * moves.len());
        // A tree that fills its memory is summed up and dropped, and another takes its place.
        loop {
            let mut is_full = false;
            let may_grow = |nodes| {
                is_full = nodes >= max_nodes;
                !is_full && !self.finished.load(Ordering::Relaxed)
            };
            let mut tree = SearchTree::new(model, &usage, seeds.next_u64());
            root_moves.add(tree.grow(&moves, self.goal, may_grow)?);
            if !is_full {
                break;
            }
        }
        let checked = forcing::find_quicker_win(model, &usage, root_moves.nodes())
            .and_then(|()| forcing::avoid_traps(model, self.limits, &mut root_moves));
        match checked {
            Ok(()) | Err(Interruption::Stopped) => Ok(root_moves),
            Err(fault) => Err(fault),
        }
    }
}
