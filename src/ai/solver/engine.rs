//! From null-window searches to exact scores and best moves, with the table's growth and the
//! threads that this takes.

use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::outlook::Node;
use super::search::{Crew, Search};
use super::shape::{Bits, Shape};
use super::table::Table;
use super::{Limits, MAX_THREADS, Position};

/// A question that takes fewer nodes than this is not worth starting threads for.
const ALONE_NODES: u64 = 16_384;

/// The search for one board, whatever its width in bits.
pub trait Engine: Send {
    /// Marks the start of a new question.
    fn begin(&mut self);

    /// A lower bound on the score if that is at least `target`, and otherwise an upper bound below
    /// `target`. `None` if the limits ran out.
    fn test(&mut self, position: &Position, target: i32, limits: &Limits) -> Option<i32>;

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
        let shape = self.shape;
        let (mine, theirs) = (S::Bits::narrow(position.mine), S::Bits::narrow(position.theirs));
        let (empty, landings) = (shape.board() ^ mine ^ theirs, shape.landings(mine | theirs));
        let ply = position.ply();
        if shape.threats(mine, landings).any() {
            return Some(shape.win_on(ply + 1));
        }
        let their_threats = shape.threats(theirs, empty);
        let moves = shape.safe_moves(landings, their_threats);
        if !moves.any() {
            return Some(-shape.win_on(ply + 2));
        }
        self.test_node(&Node { mine, theirs, their_threats, moves, ply }, target, limits)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl<S: Shape> Shaped<S> {
    /// Searches in stretches. Between two the table may grow or threads join in, and the next
    /// finds its way back through the table in a few nodes.
    fn test_node(&mut self, node: &Node<S::Bits>, target: i32, limits: &Limits) -> Option<i32> {
        let most_nodes = limits.nodes.unwrap_or(u64::MAX);
        while self.nodes < most_nodes && !limits.reached() {
            let mut until = most_nodes;
            if self.may_grow && self.table.can_grow() {
                let crowded = self.table.capacity();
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
