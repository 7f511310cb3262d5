//! One thread's null-window search: does the score reach a target?

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::Limits;
use super::outlook::{Node, outlook};
use super::shape::{Bits, MAX_COLUMNS, Shape};
use super::table::{Bounds, Key, Table, hash};

/// How many nodes pass between looks at the limits.
const POLL_NODES: u64 = 1024;
/// Mirror images are folded up to this ply. Later ones hardly ever meet.
const FOLD_UNTIL: i32 = 12;
/// Threads keep out of each other's way while at least this many cells are empty.
const SHARE_FROM: i32 = 16;
const BUSY_SLOTS: usize = 1024;
const LANES: usize = 8;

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

type Step<'a, S> = unsafe fn(&mut Search<'a, S>, &Node<<S as Shape>::Bits>, i32) -> Option<i32>;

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

/// The outlooks of a node's moves, by column.
struct Children<B> {
    threats: [B; MAX_COLUMNS],
    replies: [B; MAX_COLUMNS],
    keys: [[B; MAX_COLUMNS]; 2],
    hashes: [u64; MAX_COLUMNS],
    ranks: [i64; MAX_COLUMNS],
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
            macro_rules! use_if_present {
                ($($feature:tt),*) => {
                    if $(is_x86_feature_detected!($feature))&&* {
                        $(#[target_feature(enable = $feature)])*
                        fn step<'a, S: Shape + 'a>(
                            search: &mut Search<'a, S>,
                            node: &Node<S::Bits>,
                            target: i32,
                        ) -> Option<i32> {
                            search.expand(node, target)
                        }
                        return step::<S> as Step<'a, S>;
                    }
                };
            }
            if S::IN_LANES {
                use_if_present!(
                    "avx512dq",
                    "avx512vl",
                    "avx512bw",
                    "avx512vpopcntdq",
                    "bmi1",
                    "bmi2",
                    "lzcnt",
                    "popcnt"
                );
            }
            use_if_present!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
        }
        Self::expand
    }

    /// A lower bound on the score if that is at least `target`, and otherwise an upper bound below
    /// `target`. `None` if the search was stopped.
    #[inline(always)]
    pub fn test(&mut self, node: &Node<S::Bits>, target: i32) -> Option<i32> {
        // SAFETY: `fastest_step` found the features that `step` was compiled for.
        unsafe { (self.step)(self, node, target) }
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
    fn expand(&mut self, node: &Node<S::Bits>, target: i32) -> Option<i32> {
        let shape = self.shape;
        let worst = -shape.win_on(node.ply + 4);
        if worst >= target {
            return Some(worst);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_NODES) && self.must_stop() {
            return None;
        }

        let none = [Bits::NONE; MAX_COLUMNS];
        let mut children = Children {
            threats: none,
            replies: none,
            keys: [none; 2],
            hashes: [0; MAX_COLUMNS],
            ranks: [0; MAX_COLUMNS],
        };
        let (mut sure, mut open) = (i64::MIN, 0u64);
        let columns = if S::IN_LANES { LANES } else { shape.size().columns as usize };
        for column in 0..columns {
            let cell = node.moves & shape.column(column as u32);
            if !S::IN_LANES && !cell.any() {
                continue;
            }
            let seen = outlook(&shape, node, cell, target);
            sure = sure.max(if cell.any() { seen.at_least } else { i64::MIN });
            open |= u64::from(cell.any() & !(seen.spent & (target > 0))) << column;
            children.threats[column] = seen.threats;
            children.replies[column] = seen.replies;
            children.keys[0][column] = seen.key[0];
            children.keys[1][column] = seen.key[1];
            children.hashes[column] = hash(seen.key);
            let off_centre = (2 * column as i64 + 1 - i64::from(shape.size().columns)).abs();
            children.ranks[column] = (seen.promise - off_centre) << 4 | column as i64;
        }
        if sure >= target.into() {
            return Some(sure as i32);
        }
        let best_possible = shape.win_on(node.ply + 5);
        if best_possible < target {
            return Some(best_possible.max(sure.max(0) as i32));
        }
        let mut best = if target > 0 { 0 } else { worst };

        let mut queue = [(0i64, Bounds::UNKNOWN); MAX_COLUMNS];
        let mut count = 0;
        while open != 0 {
            let column = open.trailing_zeros() as usize % MAX_COLUMNS;
            open &= open - 1;
            let mut known = Bounds::UNKNOWN;
            if children.replies[column].without_first().any() {
                if node.ply < FOLD_UNTIL {
                    let key = [children.keys[0][column], children.keys[1][column]];
                    let key: Key<_> = key.min(key.map(|side| shape.mirror(side)));
                    children.keys[0][column] = key[0];
                    children.keys[1][column] = key[1];
                    children.hashes[column] = hash(key);
                }
                let key = [children.keys[0][column], children.keys[1][column]];
                known = self.table.bucket(key, children.hashes[column]).read();
                if -known.upper >= target {
                    return Some(-known.upper);
                }
                if -known.lower < target {
                    best = best.max(-known.lower);
                    continue;
                }
            }
            let rank = children.ranks[column];
            let mut place = count;
            while place > 0 && queue[place - 1].0 < rank {
                queue[place] = queue[place - 1];
                place -= 1;
            }
            queue[place] = (rank, known);
            count += 1;
        }
        for &(rank, mut known) in &queue[..count] {
            let column = rank as usize % MAX_COLUMNS;
            let child = Node {
                mine: node.theirs,
                theirs: node.mine | node.moves & shape.column(column as u32),
                their_threats: children.threats[column],
                moves: children.replies[column],
                ply: node.ply + 1,
            };
            let before = self.nodes;
            let score = -self.test(&child, 1 - target)?;
            if child.moves.without_first().any() {
                if score >= target {
                    known.upper = -score
                } else {
                    known.lower = -score
                }
                let key = [children.keys[0][column], children.keys[1][column]];
                self.table.bucket(key, children.hashes[column]).keep(
                    known,
                    self.nodes - before,
                    self.crew.is_some(),
                );
            }
            if score >= target {
                return Some(score);
            }
            best = best.max(score);
        }
        Some(best)
    }
}
