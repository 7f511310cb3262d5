//! The search for any rules. It sees a game only as a [`World`].

mod beginner;
mod forcing;
mod meter;
mod node;
mod tree;
mod world;

pub use beginner::beginners_move;
pub use meter::{Budget, Halt, Meter};
pub use node::Node;
pub use tree::Goal;
pub use world::{Choice, Fate, Survey, World};

use crate::rules::{Chance, Player};
use std::sync::atomic::{AtomicBool, Ordering};
use tree::Tree;

/// For the trees of all threads together.
const MEMORY: usize = 320 << 20;

/// One search, which any number of threads can take part in, each with a tree of its own.
pub struct Search<'a> {
    budget: Budget<'a>,
    goal: Goal,
    most_nodes: usize,
    /// Set by the first thread to finish, whether with a proof or a fault.
    finished: AtomicBool,
}

impl<'a> Search<'a> {
    pub fn new(budget: Budget<'a>, goal: Goal, threads: usize) -> Self {
        let most_nodes = MEMORY / size_of::<Node>() / threads;
        Self { budget, goal, most_nodes, finished: AtomicBool::new(false) }
    }

    /// One thread's part. It gives the root's moves in the order of the world's survey.
    pub fn run(&self, world: &mut impl World, seed: u64) -> Result<Findings, Halt> {
        let findings = self.find(world, seed);
        self.finished.store(true, Ordering::Relaxed);
        findings
    }

    fn find(&self, world: &mut impl World, seed: u64) -> Result<Findings, Halt> {
        let (meter, mut seeds) = (Meter::new(self.budget), Chance::new(seed));
        let choices = Tree::new(world, &meter, seeds.next_u64()).first_look()?;
        let mut findings =
            Findings { moves: Vec::new(), mover: world.mover(), doubt: world.boldness() };
        // A tree that fills its memory is summed up and dropped, and another takes its place.
        let filled = std::cell::Cell::new(true);
        while filled.get() {
            filled.set(false);
            let go_on = |nodes| {
                filled.set(nodes >= self.most_nodes);
                !filled.get() && !self.finished.load(Ordering::Relaxed)
            };
            findings
                .add(Tree::new(world, &meter, seeds.next_u64()).grow(&choices, self.goal, go_on)?);
        }
        let shortened = forcing::shorten(world, &meter, &mut findings.moves);
        match shortened.and_then(|()| forcing::avoid_traps(world, self.budget, &mut findings)) {
            Err(Halt::Fault(fault)) => Err(Halt::Fault(fault)),
            _ => Ok(findings),
        }
    }
}

/// What is known of each of the root's moves.
pub struct Findings {
    moves: Vec<Node>,
    mover: Player,
    /// How far off an estimate from one visit may be.
    doubt: f32,
}

impl Findings {
    pub fn merge(&mut self, other: Self) {
        self.add(other.moves);
    }

    /// The best first.
    pub fn ranked(mut self) -> Vec<Node> {
        let mut moves = std::mem::take(&mut self.moves);
        moves.sort_by(|a, b| self.merit(b).total_cmp(&self.merit(a)));
        moves
    }

    /// The first of [`Self::ranked`].
    fn best(&mut self) -> Option<&mut Node> {
        let merit = |index: &usize| self.merit(&self.moves[*index]);
        let best = (0..self.moves.len()).min_by(|a, b| merit(b).total_cmp(&merit(a)))?;
        Some(&mut self.moves[best])
    }

    /// Highest for the quickest win, then by the value that a move can be trusted to have, and
    /// lowest for the quickest loss.
    fn merit(&self, node: &Node) -> f32 {
        match node.ends_in().map(f32::from) {
            // Alone, a win is worth from a half up, by its score.
            Some(0.0) if node.value[self.mover] > 0.5 => 1e5 + node.value[self.mover],
            Some(moves) if node.is_won(self.mover) => 1e5 - moves,
            Some(moves) if node.is_lost(self.mover) => moves - 1e5,
            Some(_) => node.value[self.mover],
            // It has won on every draw tried, and at once if its first guess says so too.
            None if node.value[self.mover] == 1.0 && node.visits > 3 => {
                10.0 + node.first[self.mover]
            }
            None if node.visits == 0 => node.prior + node.value[self.mover] - 10.0,
            None => node.value[self.mover] - self.doubt / (node.visits as f32).sqrt(),
        }
    }

    fn add(&mut self, moves: Vec<Node>) {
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
