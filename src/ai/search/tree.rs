//! A best-first search tree, which proves what it can and estimates the rest.
//!
//! Each pass rewinds the model and follows the most promising children down to a leaf. It rates the
//! leaf's moves, estimates its value, and updates each node on the way back up. A move that uses
//! chance is replayed with a new seed on each visit.

use super::model::{Certainty, GameModel, MoveListing, RatedMove};
use super::node::TreeNode;
use crate::ai::interruption::Interruption;
use crate::ai::limits::SearchUsage;
use crate::ai::shares::Shares;
use crate::rules::{Chance, Player};

/// The tree grows no deeper, which bounds the stack.
const MAX_DEPTH: u64 = 120;
/// Once a move has had this many outcomes of chance, its visits reuse the same seeds.
const MAX_OUTCOMES: usize = 32;

/// What the search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchGoal {
    /// It may stop as soon as the move is clear.
    BestMove,
    /// Every move gets a look.
    AllValues,
}

pub struct SearchTree<'a, M> {
    model: &'a mut M,
    usage: &'a SearchUsage<'a>,
    chance: Chance,
    /// The seed of every move that this tree plays is derived from this one.
    chance_seed: u64,
    nodes: usize,
}

impl<'a, M: GameModel> SearchTree<'a, M> {
    pub fn new(model: &'a mut M, usage: &'a SearchUsage<'a>, seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        Self { model, usage, chance_seed: chance.next_u64(), chance, nodes: 0 }
    }

    /// Rates each of the root's moves. No deadline cuts this short.
    pub fn rate_root_moves(&mut self) -> Result<Vec<RatedMove>, Interruption> {
        self.model.rewind();
        let mut moves = self.model.rate_moves(
            MoveListing::All,
            self.chance_seed,
            &self.usage.without_deadline(),
        )?;
        // Otherwise rules with no chance and no playouts would give the same game every time.
        for rated in &mut moves {
            rated.prior *= 1.0 + self.chance.fraction() as f32;
        }
        Ok(moves)
    }

    /// Searches the root's moves for as long as `may_grow` allows, given the number of nodes.
    pub fn grow(
        &mut self,
        moves: &[RatedMove],
        goal: SearchGoal,
        mut may_grow: impl FnMut(usize) -> bool,
    ) -> Result<Vec<TreeNode>, Interruption> {
        self.model.rewind();
        let mut root = TreeNode::position(0);
        self.add_children(&mut root, moves);
        root.first_estimate = best_guess(moves, root.mover);
        root.visits = 1;
        root.update_from_moves();
        while let Some(index) = self.next_move(&root, goal)
            && may_grow(self.nodes)
        {
            self.model.rewind();
            match self.usage.check().and_then(|()| self.follow(&mut root.children[index], 0)) {
                Err(Interruption::Stopped) => break,
                other => other?,
            }
            root.visits += 1;
            root.update_from_moves();
        }
        let mut moves = root.children.into_vec();
        moves.iter_mut().for_each(|node| node.children = Box::default());
        Ok(moves)
    }

    /// Which of the root's moves to search, if any is worth it.
    fn next_move(&self, root: &TreeNode, goal: SearchGoal) -> Option<usize> {
        let mover = root.mover;
        let playable = || root.children.iter().filter(|child| !child.is_lost(mover));
        let checked = |child: &TreeNode| child.visits > 0 || child.ends_in().is_some();
        let open =
            || root.children.iter().enumerate().filter(|(_, child)| child.ends_in().is_none());
        if self.usage.has_searched_enough() && playable().any(checked) {
            return None;
        }
        let (least_tried, visits) =
            open().map(|(index, child)| (index, child.visits)).min_by_key(|&(_, visits)| visits)?;
        let decided = root.ends_in().is_some();
        // The only move that is not proved lost may still lose sooner than one that is. So it is
        // forced only if all the others lose at once.
        let lasts = |child: &&TreeNode| !child.is_lost(mover) || child.ends_in() > Some(1);
        let forced = root.children.iter().filter(lasts).count() == 1;
        match goal {
            SearchGoal::BestMove if decided || forced => None,
            SearchGoal::AllValues
                if decided || visits <= root.visits / (16 * root.children.len() as u32) =>
            {
                Some(least_tried)
            }
            _ => Some(root.select_child(self.model.exploration())),
        }
    }

    /// Plays a node's move and searches on from there.
    fn follow(&mut self, node: &mut TreeNode, depth: u64) -> Result<(), Interruption> {
        match node.certainty {
            Certainty::EndsIn(_) => unreachable!("what is known is not searched"),
            Certainty::Unproved => {
                self.model.play(node.mv, self.chance_seed, self.usage)?;
                self.visit(node, depth + 1)?;
            }
            Certainty::Chance => {
                let full = node.children.len() >= MAX_OUTCOMES;
                let sample = if full { node.visits % MAX_OUTCOMES as u32 } else { node.visits };
                // All moves at one depth get the same seeds in the same order, so luck cancels out.
                let seed = self.chance_seed.wrapping_add(depth << 32 | u64::from(sample));
                self.model.play(node.mv, seed, self.usage)?;
                let outcome = self.outcome_child(node);
                let searched = self.visit(outcome, depth + 1);
                outcome.visits += u32::from(searched.is_ok());
                searched?;
                node.update_from_outcomes();
            }
        }
        node.visits += 1;
        Ok(())
    }

    /// The child of `node` for the position that chance has just made.
    fn outcome_child<'n>(&mut self, node: &'n mut TreeNode) -> &'n mut TreeNode {
        let fingerprint = self.model.fingerprint();
        let known = node.children.iter().position(|child| child.fingerprint == fingerprint);
        let index = known.unwrap_or_else(|| {
            let mut children = std::mem::take(&mut node.children).into_vec();
            children.reserve_exact(1);
            children.push(TreeNode::position(fingerprint));
            node.children = children.into();
            self.nodes += 1;
            node.children.len() - 1
        });
        &mut node.children[index]
    }

    /// Searches the position that the model is in.
    fn visit(&mut self, node: &mut TreeNode, depth: u64) -> Result<(), Interruption> {
        if node.ends_in().is_some() {
            return Ok(());
        }
        if let Some(shares) = self.model.ending() {
            node.value = shares;
            node.certainty = Certainty::EndsIn(0);
        } else if node.children.is_empty() {
            self.expand(node, depth)?;
        } else if depth < MAX_DEPTH && node.mover == self.model.mover() {
            // Only a mod with hidden state can come back with another mover.
            let index = node.select_child(self.model.exploration());
            self.follow(&mut node.children[index], depth)?;
            node.update_from_moves();
        }
        if node.ends_in().is_some() {
            node.children = Box::default();
        }
        self.usage.add_work(1);
        Ok(())
    }

    fn expand(&mut self, node: &mut TreeNode, depth: u64) -> Result<(), Interruption> {
        let seed = self.chance_seed.wrapping_add(depth << 32);
        let moves = self.model.rate_moves(MoveListing::Relevant, seed, self.usage)?;
        if moves.is_empty() {
            return Ok(());
        }
        self.add_children(node, &moves);
        node.update_from_moves();
        if node.ends_in().is_none() {
            let best = best_guess(&moves, node.mover);
            node.first_estimate = self.model.estimate(best, &mut self.chance, self.usage)?;
            node.value = node.first_estimate;
        }
        Ok(())
    }

    fn add_children(&mut self, node: &mut TreeNode, moves: &[RatedMove]) {
        node.mover = self.model.mover();
        let lost = |rated: &&RatedMove| {
            rated.guess[node.mover] == 0.0 && rated.certainty != Certainty::Chance
        };
        let prior = moves.iter().filter(|rated| !lost(rated)).map(|rated| rated.prior);
        let total = prior.sum::<f32>().max(f32::MIN_POSITIVE);
        node.children = moves.iter().map(|rated| TreeNode::new(rated, total)).collect();
        self.nodes += moves.len();
    }
}

fn best_guess(moves: &[RatedMove], mover: Player) -> Shares {
    let guesses = moves.iter().map(|rated| rated.guess);
    guesses.max_by(|a, b| a[mover].total_cmp(&b[mover])).unwrap_or(Shares::NONE)
}
