//! The moves of one node, and all that the search keeps about each.
//!
//! The search works in phases: it generates the moves, makes their keys, ranks them, probes the
//! table, and takes them in order of rank. Each phase is one loop over arrays, with few branches.

use super::bits::CellSet;
use super::geometry::{Geometry, MAX_COLUMNS};
use super::order::{MoveFeatures, MoveOrderer};
use super::outlook::{SolverNode, follow_up, reduce};
use super::table::{Bucket, ScoreBounds, TranspositionTable, hash};
use std::hint::select_unpredictable;

/// Up to this ply a position shares its key with its mirror image. Later, the two hardly ever meet.
const MIRROR_UNTIL: i32 = 12;
/// The rank of a move that needs no more search. It is a number, and not a variant of an enum, so
/// that finding the next move is one maximum with no branch.
const DONE: i32 = i32::MIN;
/// Subtracting this takes a rank below that of any move that has not been postponed.
const DELAY: i32 = 1 << 28;

type ByMove<T> = [T; MAX_COLUMNS];

/// Each field is an array of its own, so that it can be filled from vector registers. The methods
/// fill them in the order in which they are declared.
#[derive(Default)]
pub struct ChildMoves<B> {
    count: usize,
    cells: ByMove<B>,
    threats: ByMove<B>,
    replies: ByMove<B>,
    opponent_lines: ByMove<B>,
    flaws: ByMove<B>,
    lines: ByMove<B>,
    unplayed: ByMove<B>,
    keys: [ByMove<B>; 2],
    my_possible_lines: ByMove<B>,
    their_possible_lines: ByMove<B>,
    hashes: ByMove<u64>,
    /// A move's priority, and its index in the lowest bits.
    ranks: ByMove<i32>,
    /// What is known of the opponent's score after the move.
    known: ByMove<ScoreBounds>,
}

impl<B: CellSet> ChildMoves<B> {
    /// The columns of a node's moves, the most promising first.
    pub fn columns<S: Geometry<Bits = B>>(geometry: &S, node: &SolverNode<B>) -> Vec<usize> {
        let mut children = Self::default();
        children.generate(geometry, node);
        children.find_keys(geometry, node);
        children.rank(geometry, node);
        let mut order: Vec<_> = (0..children.count).collect();
        order.sort_by_key(|&child| -children.ranks[child]);
        order.into_iter().map(|child| geometry.locate(children.cells[child]).0 as usize).collect()
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        // With this bound the compiler can leave out the checks on indices.
        self.count.min(MAX_COLUMNS)
    }

    /// Lists the moves, and gives the score that one of them is sure of without a search.
    #[inline(always)]
    pub fn generate<S: Geometry<Bits = B>>(&mut self, geometry: &S, node: &SolverNode<B>) -> i32 {
        self.count = node.moves.count() as usize;
        let odd_left = (geometry.cells() - node.ply) & 1 == 0;
        let mut rest = node.moves;
        for group in 0..self.count().div_ceil(S::LANES) {
            let lanes = group * S::LANES..(group + 1) * S::LANES;
            for child in lanes.clone() {
                self.cells[child] = rest.first();
                rest = rest.without_first();
            }
            for child in lanes {
                let mine = node.mine | self.cells[child];
                let discs = mine | node.theirs;
                let threats = geometry.threats(mine, geometry.board() ^ discs);
                let replies = geometry.safe_moves(geometry.landings(discs), threats);
                let plan = follow_up(geometry, [mine, node.theirs], threats, odd_left);
                self.threats[child] = threats;
                self.replies[child] = replies;
                self.opponent_lines[child] = plan.opponent_lines;
                self.flaws[child] = plan.flaws.only_if(replies.any());
                self.lines[child] = plan.lines;
                self.unplayed[child] = plan.unplayed;
            }
        }
        let mut sure = i32::MIN;
        for child in 0..self.count() {
            if self.flaws[child].any() {
                continue;
            }
            sure = sure.max(match (self.replies[child].any(), self.lines[child].any()) {
                (false, _) => geometry.win_on(node.ply + 3),
                (true, true) => geometry.win_on(geometry.cells() - self.unplayed[child].count()),
                (true, false) => 0,
            });
        }
        sure
    }

    /// Whether the move threatens to win at once. The table has nothing on what follows such a
    /// move.
    #[inline(always)]
    pub fn forces(&self, child: usize) -> bool {
        (self.threats[child] & self.replies[child]).any()
    }

    #[inline(always)]
    pub fn node(&self, parent: &SolverNode<B>, child: usize) -> SolverNode<B> {
        SolverNode {
            mine: parent.theirs,
            theirs: parent.mine | self.cells[child],
            their_threats: self.threats[child],
            moves: self.replies[child],
            ply: parent.ply + 1,
        }
    }

    #[inline(always)]
    pub fn find_keys<S: Geometry<Bits = B>>(&mut self, geometry: &S, node: &SolverNode<B>) {
        for group in 0..self.count().div_ceil(S::LANES) {
            for child in group * S::LANES..(group + 1) * S::LANES {
                let cell = self.cells[child];
                let threats = [self.threats[child], node.their_threats & !cell];
                let reduced = reduce(geometry, [node.mine | cell, node.theirs], threats);
                [self.keys[0][child], self.keys[1][child]] = reduced.key;
                self.my_possible_lines[child] = reduced.my_possible_lines;
                self.their_possible_lines[child] = reduced.their_possible_lines;
            }
        }
        for child in 0..self.count() {
            let mut key = [self.keys[0][child], self.keys[1][child]];
            if node.ply < MIRROR_UNTIL {
                key = key.min(key.map(|side| geometry.mirror(side)));
                [self.keys[0][child], self.keys[1][child]] = key;
            }
            self.hashes[child] = hash(key);
        }
    }

    #[inline(always)]
    pub fn hash(&self, child: usize) -> u64 {
        self.hashes[child]
    }

    #[inline(always)]
    pub fn bucket<'a>(&self, table: &'a TranspositionTable<B>, child: usize) -> Bucket<'a, B> {
        table.bucket([self.keys[0][child], self.keys[1][child]], self.hashes[child])
    }

    #[inline(always)]
    pub fn rank<S: Geometry<Bits = B>>(&mut self, geometry: &S, node: &SolverNode<B>) {
        if self.count == 1 {
            self.ranks[0] = 0;
            return;
        }
        let orderer = MoveOrderer::new(geometry, node);
        for child in 0..self.count() {
            let features = MoveFeatures {
                cell: self.cells[child],
                threats: self.threats[child],
                replies: self.replies[child],
                opponent_lines: self.opponent_lines[child],
                their_possible_lines: self.their_possible_lines[child],
            };
            let priority = orderer.priority(geometry, node, features);
            self.ranks[child] = priority * MAX_COLUMNS as i32 + child as i32;
        }
    }

    /// What the table knows of the opponent's score after the move.
    #[inline(always)]
    pub fn probe(&mut self, table: &TranspositionTable<B>, child: usize) -> ScoreBounds {
        let found = self.bucket(table, child).read();
        self.known[child] = select_unpredictable(self.forces(child), ScoreBounds::UNKNOWN, found);
        self.known[child]
    }

    /// If the move is known to fall short of `target`, drops it and gives the most it can score.
    #[inline(always)]
    pub fn drop_if_short(&mut self, child: usize, target: i32) -> Option<i32> {
        let ceiling = if self.my_possible_lines[child].any() { i32::MAX } else { 0 };
        let at_most = ceiling.min(-self.known[child].lower);
        let short = at_most < target;
        self.ranks[child] = select_unpredictable(short, DONE, self.ranks[child]);
        short.then_some(at_most)
    }

    /// The next move to search.
    #[inline(always)]
    pub fn next_to_search(&self) -> Option<usize> {
        let rank = self.ranks[..self.count()].iter().fold(DONE, |best, &rank| best.max(rank));
        (rank != DONE).then_some(rank as usize % MAX_COLUMNS)
    }

    /// Sends the move to the back, unless it has been there already.
    #[inline(always)]
    pub fn postpone(&mut self, child: usize) -> bool {
        let first_time = self.ranks[child] > -DELAY / 2;
        self.ranks[child] -= if first_time { DELAY } else { 0 };
        first_time
    }

    /// Takes the result of the move's search, and gives what the table should keep of it.
    #[inline(always)]
    pub fn record_score(&mut self, child: usize, score: i32, target: i32) -> Option<ScoreBounds> {
        self.ranks[child] = DONE;
        let mut known = self.known[child];
        if score >= target {
            known.upper = -score;
        } else {
            known.lower = -score;
        }
        (!self.forces(child)).then_some(known)
    }
}
