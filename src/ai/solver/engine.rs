//! Null-window tests of a position, with the table's growth and the threads that they take.

use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::bits::Bits;
use super::children::Children;
use super::outlook::Node;
use super::search::{Crew, Search};
use super::shape::Shape;
use super::table::Table;
use super::{Limits, MAX_THREADS, Position};

/// A question that takes fewer nodes than this is not worth starting threads for.
pub const ALONE_NODES: u64 = 16_384;
/// The table grows when a question has taken this many nodes for each slot. It keeps what cost most,
/// so a small one loses few nodes, and it stays in the processor's cache.
const NODES_A_SLOT: u64 = 4;

/// The search for one board, whatever its width in bits.
pub trait Engine: Send {
    /// Marks the start of a new question.
    fn begin(&mut self);

    /// A lower bound on the score if that is at least `target`, and otherwise an upper bound below
    /// `target`. `None` if the limits ran out.
    fn test(&mut self, position: &Position, target: i32, limits: &Limits) -> Option<i32>;

    /// The columns in the order in which the search tries them, but for those that lose at once.
    fn promising(&self, position: &Position) -> Vec<usize>;

    /// The nodes searched since `begin`.
    fn nodes(&self) -> u64;
}

pub fn engine<S: Shape + 'static>(shape: S) -> Box<dyn Engine> {
    Box::new(Shaped { shape, table: Table::new(), nodes: 0, may_grow: true })
}

struct Shaped<S: Shape> {
    shape: S,
    table: Table<S::Bits>,
    nodes: u64,
    /// False once the system has refused memory.
    may_grow: bool,
}

impl<S: Shape> Engine for Shaped<S> {
    fn begin(&mut self) {
        self.nodes = 0;
        self.table.grow_older();
    }

    fn test(&mut self, position: &Position, target: i32, limits: &Limits) -> Option<i32> {
        match self.node(position) {
            Ok(node) => self.test_node(&node, target, limits),
            Err(score) => Some(score),
        }
    }

    fn promising(&self, position: &Position) -> Vec<usize> {
        self.node(position).map_or(Vec::new(), |node| Children::columns(&self.shape, &node))
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl<S: Shape> Shaped<S> {
    /// The position as a node, or its score if the game is won on this ply or the next.
    fn node(&self, position: &Position) -> Result<Node<S::Bits>, i32> {
        let shape = self.shape;
        let (mine, theirs) = (S::Bits::narrow(position.mine), S::Bits::narrow(position.theirs));
        let (empty, landings) = (shape.board() ^ mine ^ theirs, shape.landings(mine | theirs));
        let ply = position.ply();
        if shape.threats(mine, landings).any() {
            return Err(shape.win_on(ply + 1));
        }
        let their_threats = shape.threats(theirs, empty);
        let moves = shape.safe_moves(landings, their_threats);
        if !moves.any() {
            return Err(-shape.win_on(ply + 2));
        }
        Ok(Node { mine, theirs, their_threats, moves, ply })
    }

    /// Searches in stretches. Between two the table may grow or threads join in, and the next
    /// finds its way back through the table in a few nodes.
    fn test_node(&mut self, node: &Node<S::Bits>, target: i32, limits: &Limits) -> Option<i32> {
        while limits.allow(self.nodes) {
            let mut until = limits.nodes.unwrap_or(u64::MAX);
            if self.may_grow && self.table.can_grow() {
                let crowded = self.table.capacity() * NODES_A_SLOT;
                if self.nodes >= crowded {
                    self.may_grow = self.table.grow();
                    continue;
                }
                until = until.min(crowded);
            }
            let mut threads = limits.threads.clamp(1, MAX_THREADS);
            if threads > 1 && self.nodes < ALONE_NODES {
                (threads, until) = (1, until.min(ALONE_NODES));
            }
            let (bound, nodes) = self.stretch(node, target, limits, threads, until - self.nodes);
            self.nodes += nodes;
            if bound.is_some() {
                return bound;
            }
        }
        None
    }

    /// All threads search the same node, and the first to finish has the answer.
    fn stretch(
        &self,
        node: &Node<S::Bits>,
        target: i32,
        limits: &Limits,
        threads: usize,
        budget: u64,
    ) -> (Option<i32>, u64) {
        let crew = (threads > 1).then(Crew::new);
        let work = || {
            let share = budget / threads as u64;
            let mut search = Search::new(self.shape, &self.table, crew.as_ref(), limits, share);
            let bound = search.test(node, target);
            if let Some(crew) = &crew {
                crew.done.store(true, Relaxed);
            }
            (bound, search.nodes)
        };
        thread::scope(|scope| {
            // A thread that the system refuses is only missed for its speed.
            let others: Vec<_> = (1..threads)
                .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
                .collect();
            let own = work();
            others.into_iter().fold(own, |(bound, nodes), other| {
                let (other_bound, other_nodes) = other.join().expect("a search does not panic");
                (bound.or(other_bound), nodes + other_nodes)
            })
        })
    }
}
