//! The moves of one node, and all that the search keeps about each.

use std::hint::select_unpredictable;

use super::bits::Bits;
use super::order::{Candidate, Judge};
use super::outlook::{Node, essence, follow_up};
use super::shape::{MAX_COLUMNS, Shape};
use super::table::{Bounds, Bucket, Table, hash};

/// Mirror images are folded up to this ply. Later ones hardly ever meet.
const FOLD_UNTIL: i32 = 12;
/// The rank of a move that needs no more search.
const DONE: i32 = i32::MIN;
/// Takes a rank below that of any move that has not been put off.
const DELAY: i32 = 1 << 28;

type ByMove<T> = [T; MAX_COLUMNS];

/// Each field is an array of its own, so that it can be filled from vector registers. The methods
/// fill them in the order in which they are declared.
#[derive(Default)]
pub struct Children<B> {
    count: usize,
    cells: ByMove<B>,
    threats: ByMove<B>,
    replies: ByMove<B>,
    holes: ByMove<B>,
    flaws: ByMove<B>,
    lines: ByMove<B>,
    spared: ByMove<B>,
    keys: [ByMove<B>; 2],
    my_hopes: ByMove<B>,
    their_hopes: ByMove<B>,
    hashes: ByMove<u64>,
    /// A move's promise, and its index in the lowest bits.
    ranks: ByMove<i32>,
    /// Of the position after the move, for the opponent.
    known: ByMove<Bounds>,
}

impl<B: Bits> Children<B> {
    /// The columns of a node's moves, the most promising first.
    pub fn columns<S: Shape<Bits = B>>(shape: &S, node: &Node<B>) -> Vec<usize> {
        let mut children = Self::default();
        children.look(shape, node);
        children.find_keys(shape, node);
        children.rank(shape, node);
        let mut order: Vec<_> = (0..children.count).collect();
        order.sort_by_key(|&child| -children.ranks[child]);
        order.into_iter().map(|child| shape.locate(children.cells[child]).0 as usize).collect()
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        // The bound spares the checks on indices.
        self.count.min(MAX_COLUMNS)
    }

    /// Lists the moves, and gives the score that one of them is sure of without a search.
    #[inline(always)]
    pub fn look<S: Shape<Bits = B>>(&mut self, shape: &S, node: &Node<B>) -> i32 {
        self.count = node.moves.count() as usize;
        let odd_left = (shape.cells() - node.ply) & 1 == 0;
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
                let threats = shape.threats(mine, shape.board() ^ discs);
                let replies = shape.safe_moves(shape.landings(discs), threats);
                let plan = follow_up(shape, [mine, node.theirs], threats, odd_left);
                self.threats[child] = threats;
                self.replies[child] = replies;
                self.holes[child] = plan.holes;
                self.flaws[child] = plan.flaws.only_if(replies.any());
                self.lines[child] = plan.lines;
                self.spared[child] = plan.spared;
            }
        }
        let mut sure = i32::MIN;
        for child in 0..self.count() {
            if self.flaws[child].any() {
                continue;
            }
            sure = sure.max(match (self.replies[child].any(), self.lines[child].any()) {
                (false, _) => shape.win_on(node.ply + 3),
                (true, true) => shape.win_on(shape.cells() - self.spared[child].count()),
                (true, false) => 0,
            });
        }
        sure
    }

    /// Whether the move threatens to win at once. The table has nothing on what follows such a move.
    #[inline(always)]
    pub fn forces(&self, child: usize) -> bool {
        (self.threats[child] & self.replies[child]).any()
    }

    #[inline(always)]
    pub fn node(&self, parent: &Node<B>, child: usize) -> Node<B> {
        Node {
            mine: parent.theirs,
            theirs: parent.mine | self.cells[child],
            their_threats: self.threats[child],
            moves: self.replies[child],
            ply: parent.ply + 1,
        }
    }

    #[inline(always)]
    pub fn find_keys<S: Shape<Bits = B>>(&mut self, shape: &S, node: &Node<B>) {
        for group in 0..self.count().div_ceil(S::LANES) {
            for child in group * S::LANES..(group + 1) * S::LANES {
                let cell = self.cells[child];
                let threats = [self.threats[child], node.their_threats & !cell];
                let essence = essence(shape, [node.mine | cell, node.theirs], threats);
                [self.keys[0][child], self.keys[1][child]] = essence.key;
                self.my_hopes[child] = essence.my_hopes;
                self.their_hopes[child] = essence.their_hopes;
            }
        }
        for child in 0..self.count() {
            let mut key = [self.keys[0][child], self.keys[1][child]];
            if node.ply < FOLD_UNTIL {
                key = key.min(key.map(|side| shape.mirror(side)));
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
    pub fn bucket<'a>(&self, table: &'a Table<B>, child: usize) -> Bucket<'a, B> {
        table.bucket([self.keys[0][child], self.keys[1][child]], self.hashes[child])
    }

    #[inline(always)]
    pub fn rank<S: Shape<Bits = B>>(&mut self, shape: &S, node: &Node<B>) {
        if self.count == 1 {
            self.ranks[0] = 0;
            return;
        }
        let judge = Judge::new(shape, node);
        for child in 0..self.count() {
            let candidate = Candidate {
                cell: self.cells[child],
                threats: self.threats[child],
                replies: self.replies[child],
                holes: self.holes[child],
                their_hopes: self.their_hopes[child],
            };
            let promise = judge.promise(shape, node, candidate);
            self.ranks[child] = promise * MAX_COLUMNS as i32 + child as i32;
        }
    }

    /// What the table knows of the opponent's score after the move.
    #[inline(always)]
    pub fn recall(&mut self, table: &Table<B>, child: usize) -> Bounds {
        let found = self.bucket(table, child).read();
        self.known[child] = select_unpredictable(self.forces(child), Bounds::UNKNOWN, found);
        self.known[child]
    }

    /// If the move is known to fall short of `target`, drops it and gives the most it can score.
    #[inline(always)]
    pub fn drop_if_short(&mut self, child: usize, target: i32) -> Option<i32> {
        let ceiling = if self.my_hopes[child].any() { i32::MAX } else { 0 };
        let at_most = ceiling.min(-self.known[child].lower);
        let short = at_most < target;
        self.ranks[child] = select_unpredictable(short, DONE, self.ranks[child]);
        short.then_some(at_most)
    }

    /// The next move to search.
    #[inline(always)]
    pub fn most_promising(&self) -> Option<usize> {
        let rank = self.ranks[..self.count()].iter().fold(DONE, |best, &rank| best.max(rank));
        (rank != DONE).then_some(rank as usize % MAX_COLUMNS)
    }

    /// Sends the move to the back, unless it has been there already.
    #[inline(always)]
    pub fn put_off(&mut self, child: usize) -> bool {
        let first_time = self.ranks[child] > -DELAY / 2;
        self.ranks[child] -= if first_time { DELAY } else { 0 };
        first_time
    }

    /// Takes the result of the move's search, and gives what the table should keep of it.
    #[inline(always)]
    pub fn settle(&mut self, child: usize, score: i32, target: i32) -> Option<Bounds> {
        self.ranks[child] = DONE;
        let mut known = self.known[child];
        *if score >= target { &mut known.upper } else { &mut known.lower } = -score;
        (!self.forces(child)).then_some(known)
    }
}
