//! Runs null-window tests of a position, and manages the table and the threads for them.
//!
//! A test starts on one thread with a small table, because most questions are easy. Once it has
//! taken enough nodes, it pauses to grow the table or to start more threads, and then goes on.

use super::bits::CellSet;
use super::children::ChildMoves;
use super::geometry::Geometry;
use super::outlook::SolverNode;
use super::position::SolverPosition;
use super::search::{NullWindowSearch, ThreadCoordination};
use super::table::TranspositionTable;
use crate::ai::limits::SearchLimits;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

/// No more threads than this are started.
const MAX_THREADS: usize = 256;

/// A question that takes fewer nodes than this is not worth starting threads for.
pub const SINGLE_THREAD_NODES: u64 = 16_384;
/// The table grows when a question has taken this many nodes for each slot. It keeps what cost
/// most, so a small one loses few nodes, and it stays in the processor's cache.
const NODES_PER_SLOT: u64 = 4;

/// The search for one board, whatever its width in bits.
pub trait SolverEngine: Send {
    /// Marks the start of a new question.
    fn begin(&mut self);

    /// A lower bound on the score if that is at least `target`, and otherwise an upper bound below
    /// `target`. `None` if the limits ran out.
    fn test(
        &mut self,
        position: &SolverPosition,
        target: i32,
        limits: &SearchLimits,
    ) -> Option<i32>;

    /// The columns in the order in which the search tries them, without those that lose at once.
    fn ordered_columns(&self, position: &SolverPosition) -> Vec<usize>;

    /// The nodes searched since `begin`.
    fn nodes(&self) -> u64;
}

pub fn engine<S: Geometry + 'static>(geometry: S) -> Box<dyn SolverEngine> {
    Box::new(SizedEngine { geometry, table: TranspositionTable::new(), nodes: 0, may_grow: true })
}

struct SizedEngine<S: Geometry> {
    geometry: S,
    table: TranspositionTable<S::Bits>,
    nodes: u64,
    /// False once the system has refused memory.
    may_grow: bool,
}

impl<S: Geometry> SolverEngine for SizedEngine<S> {
    fn begin(&mut self) {
        self.nodes = 0;
        self.table.advance_age();
    }

    fn test(
        &mut self,
        position: &SolverPosition,
        target: i32,
        limits: &SearchLimits,
    ) -> Option<i32> {
        match self.node(position) {
            Ok(node) => self.test_node(&node, target, limits),
            Err(score) => Some(score),
        }
    }

    fn ordered_columns(&self, position: &SolverPosition) -> Vec<usize> {
        self.node(position).map_or(Vec::new(), |node| ChildMoves::columns(&self.geometry, &node))
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl<S: Geometry> SizedEngine<S> {
    /// The position as a node, or its score if the game is won on this ply or the next.
    fn node(&self, position: &SolverPosition) -> Result<SolverNode<S::Bits>, i32> {
        let geometry = self.geometry;
        let mine = S::Bits::narrow(position.mine);
        let theirs = S::Bits::narrow(position.theirs);
        let empty = geometry.board() ^ mine ^ theirs;
        let landings = geometry.landings(mine | theirs);
        let ply = position.ply();
        if geometry.threats(mine, landings).any() {
            return Err(geometry.win_on(ply + 1));
        }
        let their_threats = geometry.threats(theirs, empty);
        let moves = geometry.safe_moves(landings, their_threats);
        if !moves.any() {
            return Err(-geometry.win_on(ply + 2));
        }
        Ok(SolverNode { mine, theirs, their_threats, moves, ply })
    }

    /// Searches in stretches. Between two the table may grow or threads join in, and the next
    /// finds its way back through the table in a few nodes.
    fn test_node(
        &mut self,
        node: &SolverNode<S::Bits>,
        target: i32,
        limits: &SearchLimits,
    ) -> Option<i32> {
        while !limits.is_out_of_work(self.nodes) && !limits.must_stop() {
            let mut stretch = *limits;
            if self.may_grow && self.table.can_grow() {
                let crowded = self.table.capacity() * NODES_PER_SLOT;
                if self.nodes >= crowded {
                    self.may_grow = self.table.grow();
                    continue;
                }
                stretch = stretch.with_work_at_most(crowded);
            }
            stretch.threads = limits.threads.clamp(1, MAX_THREADS);
            if stretch.threads > 1 && self.nodes < SINGLE_THREAD_NODES {
                stretch = stretch.with_work_at_most(SINGLE_THREAD_NODES);
                stretch.threads = 1;
            }
            let (bound, nodes) = self.search_in_parallel(node, target, stretch);
            self.nodes += nodes;
            if bound.is_some() {
                return bound;
            }
        }
        None
    }

    /// All threads search the same node, and the first to finish has the answer. Gives the bound
    /// that was found, if any, and the nodes that were searched.
    fn search_in_parallel(
        &self,
        node: &SolverNode<S::Bits>,
        target: i32,
        limits: SearchLimits,
    ) -> (Option<i32>, u64) {
        let threads = limits.threads;
        let nodes_per_thread = limits.work.map(|most| (most - self.nodes) / threads as u64);
        let thread_limits = SearchLimits { work: nodes_per_thread, ..limits };
        let coordination = (threads > 1).then(ThreadCoordination::new);
        let work = || {
            let mut search = NullWindowSearch::new(
                self.geometry,
                &self.table,
                coordination.as_ref(),
                &thread_limits,
            );
            let bound = search.test(node, target);
            if let Some(coordination) = &coordination {
                coordination.done.store(true, Relaxed);
            }
            (bound, search.nodes)
        };
        thread::scope(|scope| {
            // If the system refuses a thread, the search is only slower.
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
