//! One thread's null-window search: does the score reach a target?

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::Limits;
use super::children::Children;
use super::outlook::Node;
use super::shape::Shape;
use super::table::Table;

/// How many nodes pass between looks at the limits.
const POLL_NODES: u64 = 256;
/// Threads keep out of each other's way while at least this many cells are empty.
const SHARE_FROM: i32 = 20;
const BUSY_SLOTS: usize = 4096;

/// What the threads of one search have in common.
pub struct Crew {
    /// The hashes of positions that are being searched. They steer the order of moves, no more.
    busy: Vec<AtomicU64>,
    pub done: AtomicBool,
}

impl Crew {
    pub fn new() -> Crew {
        Crew { busy: (0..BUSY_SLOTS).map(|_| AtomicU64::new(0)).collect(), done: false.into() }
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.busy[(hash >> 32) as usize % BUSY_SLOTS]
    }
}

/// Where the search works: an item for each ply still to come.
type Room<S> = [Children<<S as Shape>::Bits>];

type Step<'a, S> =
    unsafe fn(&mut Search<'a, S>, &mut Room<S>, &Node<<S as Shape>::Bits>, i32) -> Option<i32>;

pub struct Search<'a, S: Shape> {
    shape: S,
    table: &'a Table<S::Bits>,
    crew: Option<&'a Crew>,
    limits: &'a Limits<'a>,
    /// `expand`, compiled for the best instructions that this processor has.
    step: Step<'a, S>,
    /// The search gives up after about this many nodes.
    budget: u64,
    pub nodes: u64,
}

impl<'a, S: Shape + 'a> Search<'a, S> {
    pub fn new(
        shape: S,
        table: &'a Table<S::Bits>,
        crew: Option<&'a Crew>,
        limits: &'a Limits<'a>,
        budget: u64,
    ) -> Self {
        Search { shape, table, crew, limits, step: Self::fastest_step(), budget, nodes: 0 }
    }

    fn fastest_step() -> Step<'a, S> {
        #[cfg(target_arch = "x86_64")]
        {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn step<'a, S: Shape + 'a>(
                search: &mut Search<'a, S>,
                room: &mut Room<S>,
                node: &Node<S::Bits>,
                target: i32,
            ) -> Option<i32> {
                search.expand(room, node, target)
            }
            use std::is_x86_feature_detected as has;
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
                return step::<S>;
            }
        }
        Self::expand
    }

    /// A lower bound on the score if that is at least `target`, and otherwise an upper bound below
    /// `target`. `None` if the search was stopped.
    pub fn test(&mut self, node: &Node<S::Bits>, target: i32) -> Option<i32> {
        let mut room: Vec<_> = (node.ply..self.shape.cells()).map(|_| Default::default()).collect();
        self.descend(&mut room, node, target)
    }

    #[inline(always)]
    fn descend(&mut self, room: &mut Room<S>, node: &Node<S::Bits>, target: i32) -> Option<i32> {
        // SAFETY: `fastest_step` found the features that `step` was compiled for.
        unsafe { (self.step)(self, room, node, target) }
    }

    #[cold]
    fn must_stop(&self) -> bool {
        if let Some(progress) = self.limits.progress {
            progress.fetch_add(POLL_NODES, Relaxed);
        }
        self.nodes >= self.budget
            || self.crew.is_some_and(|crew| crew.done.load(Relaxed))
            || self.limits.reached()
    }

    #[inline(always)]
    fn expand(&mut self, room: &mut Room<S>, node: &Node<S::Bits>, target: i32) -> Option<i32> {
        let shape = self.shape;
        let worst = -shape.win_on(node.ply + 4);
        if worst >= target {
            return Some(worst);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_NODES) && self.must_stop() {
            return None;
        }
        let (children, room) = room.split_first_mut().expect("a node has an empty cell");

        let sure = children.look(&shape, node).max(worst);
        // A win sooner than this would have shown in `sure`.
        let best_possible = shape.win_on(node.ply + 5);
        if sure >= target || best_possible < target {
            return Some(if sure >= target { sure } else { best_possible.max(sure) });
        }
        if children.count() == 1 && children.forces(0) {
            return Some(-self.descend(room, &children.node(node, 0), 1 - target)?);
        }

        children.find_keys(&shape, node);
        for child in 0..children.count() {
            children.bucket(self.table, child).prefetch();
        }
        // This is done while the buckets are on their way from memory.
        children.rank(&shape, node);
        let mut best = worst;
        for child in 0..children.count() {
            let known = children.recall(self.table, child);
            if -known.upper >= target {
                return Some(-known.upper);
            }
            best = best.max(children.drop_if_short(child, target).unwrap_or(worst));
        }

        let crew = self.crew.filter(|_| shape.cells() - node.ply >= SHARE_FROM);
        // One move is usually enough, so threads share out only those after the first.
        let mut eldest = true;
        while let Some(child) = children.most_promising() {
            let (hash, may_wait) = (children.hash(child), !eldest);
            eldest = false;
            if let Some(crew) = crew {
                if may_wait && crew.slot(hash).load(Relaxed) == hash && children.put_off(child) {
                    continue;
                }
                let known = children.recall(self.table, child);
                if -known.upper >= target {
                    return Some(-known.upper);
                }
                if let Some(at_most) = children.drop_if_short(child, target) {
                    best = best.max(at_most);
                    continue;
                }
                crew.slot(hash).store(hash, Relaxed);
            }
            let before = self.nodes;
            let score = -self.descend(room, &children.node(node, child), 1 - target)?;
            if let Some(bounds) = children.settle(child, score, target) {
                let work = self.nodes - before;
                children.bucket(self.table, child).keep(bounds, work, self.crew.is_some());
            }
            if let Some(crew) = crew {
                crew.slot(hash).store(0, Relaxed);
            }
            if score >= target {
                return Some(score);
            }
            best = best.max(score);
        }
        Some(best)
    }
}
