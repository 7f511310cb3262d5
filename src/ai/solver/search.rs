//! One thread's null-window search, which asks whether a score reaches a target.
//!
//! It is a negamax search that stops at the first move to reach the target. It settles what it can
//! without searching, probes the table for all of a node's moves, and only then descends. With
//! several threads, each postpones a move that another is searching, so that they spread out.

use super::children::ChildMoves;
use super::geometry::Geometry;
use super::outlook::SolverNode;
use super::table::TranspositionTable;
use crate::ai::limits::SearchLimits;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// How many nodes pass between looks at the limits.
const POLL_NODES: u64 = 256;
/// Threads keep out of each other's way while at least this many cells are empty.
const SHARE_FROM: i32 = 20;
const BUSY_SLOTS: usize = 4096;

/// What the threads of one search have in common.
pub struct ThreadCoordination {
    /// The hashes of positions that are being searched. They change only the order of moves.
    busy: Vec<AtomicU64>,
    pub done: AtomicBool,
}

impl ThreadCoordination {
    pub fn new() -> ThreadCoordination {
        ThreadCoordination {
            busy: (0..BUSY_SLOTS).map(|_| AtomicU64::new(0)).collect(),
            done: false.into(),
        }
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.busy[(hash >> 32) as usize % BUSY_SLOTS]
    }
}

/// Room for the moves of each ply that is still to come, so that the search never allocates.
type PlyStack<S> = [ChildMoves<<S as Geometry>::Bits>];

type ExpandFn<'a, S> = unsafe fn(
    &mut NullWindowSearch<'a, S>,
    &mut PlyStack<S>,
    &SolverNode<<S as Geometry>::Bits>,
    i32,
) -> Option<i32>;

pub struct NullWindowSearch<'a, S: Geometry> {
    geometry: S,
    table: &'a TranspositionTable<S::Bits>,
    coordination: Option<&'a ThreadCoordination>,
    limits: &'a SearchLimits<'a>,
    /// `expand`, compiled for the best instructions that this processor has.
    expand_fn: ExpandFn<'a, S>,
    pub nodes: u64,
}

impl<'a, S: Geometry + 'a> NullWindowSearch<'a, S> {
    pub fn new(
        geometry: S,
        table: &'a TranspositionTable<S::Bits>,
        coordination: Option<&'a ThreadCoordination>,
        limits: &'a SearchLimits<'a>,
    ) -> Self {
        NullWindowSearch {
            geometry,
            table,
            coordination,
            limits,
            expand_fn: Self::fastest_expand_fn(),
            nodes: 0,
        }
    }

    fn fastest_expand_fn() -> ExpandFn<'a, S> {
        #[cfg(target_arch = "x86_64")]
        {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn expand_with_avx2<'a, S: Geometry + 'a>(
                search: &mut NullWindowSearch<'a, S>,
                stack: &mut PlyStack<S>,
                node: &SolverNode<S::Bits>,
                target: i32,
            ) -> Option<i32> {
                search.expand(stack, node, target)
            }
            use std::is_x86_feature_detected as has;
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
                return expand_with_avx2::<S>;
            }
        }
        Self::expand
    }

    /// A lower bound on the score if that is at least `target`, and otherwise an upper bound below
    /// `target`. `None` if the search was stopped.
    pub fn test(&mut self, node: &SolverNode<S::Bits>, target: i32) -> Option<i32> {
        let mut stack: Vec<_> =
            (node.ply..self.geometry.cells()).map(|_| Default::default()).collect();
        self.descend(&mut stack, node, target)
    }

    #[inline(always)]
    fn descend(
        &mut self,
        stack: &mut PlyStack<S>,
        node: &SolverNode<S::Bits>,
        target: i32,
    ) -> Option<i32> {
        // SAFETY: `fastest_expand_fn` found the features that `expand_fn` was compiled for.
        unsafe { (self.expand_fn)(self, stack, node, target) }
    }

    #[cold]
    fn must_stop(&self) -> bool {
        if let Some(progress) = self.limits.progress {
            progress.fetch_add(POLL_NODES, Relaxed);
        }
        self.limits.is_out_of_work(self.nodes)
            || self.coordination.is_some_and(|coordination| coordination.done.load(Relaxed))
            || self.limits.must_stop()
    }

    #[inline(always)]
    fn expand(
        &mut self,
        stack: &mut PlyStack<S>,
        node: &SolverNode<S::Bits>,
        target: i32,
    ) -> Option<i32> {
        let geometry = self.geometry;
        let worst = -geometry.win_on(node.ply + 4);
        if worst >= target {
            return Some(worst);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_NODES) && self.must_stop() {
            return None;
        }
        let (children, stack) = stack.split_first_mut().expect("a node has an empty cell");

        let sure = children.generate(&geometry, node).max(worst);
        // A win sooner than this would have shown in `sure`.
        let best_possible = geometry.win_on(node.ply + 5);
        if sure >= target || best_possible < target {
            return Some(if sure >= target { sure } else { best_possible.max(sure) });
        }
        if children.count() == 1 && children.forces(0) {
            return Some(-self.descend(stack, &children.node(node, 0), 1 - target)?);
        }

        children.find_keys(&geometry, node);
        for child in 0..children.count() {
            children.bucket(self.table, child).prefetch();
        }
        // This is done while the buckets are on their way from memory.
        children.rank(&geometry, node);
        let mut best = worst;
        for child in 0..children.count() {
            let known = children.probe(self.table, child);
            if -known.upper >= target {
                return Some(-known.upper);
            }
            best = best.max(children.drop_if_short(child, target).unwrap_or(worst));
        }

        let is_worth_sharing = geometry.cells() - node.ply >= SHARE_FROM;
        let coordination = if is_worth_sharing { self.coordination } else { None };
        // One move is usually enough, so threads share out only those after the first.
        let mut is_first_move = true;
        while let Some(child) = children.next_to_search() {
            let hash = children.hash(child);
            let may_wait = !is_first_move;
            is_first_move = false;
            if let Some(coordination) = coordination {
                if may_wait
                    && coordination.slot(hash).load(Relaxed) == hash
                    && children.postpone(child)
                {
                    continue;
                }
                let known = children.probe(self.table, child);
                if -known.upper >= target {
                    return Some(-known.upper);
                }
                if let Some(at_most) = children.drop_if_short(child, target) {
                    best = best.max(at_most);
                    continue;
                }
                coordination.slot(hash).store(hash, Relaxed);
            }
            let before = self.nodes;
            let score = -self.descend(stack, &children.node(node, child), 1 - target)?;
            if let Some(bounds) = children.record_score(child, score, target) {
                let work = self.nodes - before;
                children.bucket(self.table, child).store(bounds, work, self.coordination.is_some());
            }
            if let Some(coordination) = coordination {
                coordination.slot(hash).store(0, Relaxed);
            }
            if score >= target {
                return Some(score);
            }
            best = best.max(score);
        }
        Some(best)
    }
}
