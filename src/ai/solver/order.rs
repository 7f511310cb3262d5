//! Which move to try first. Nothing here can change a score, only how long it takes to find.
//!
//! The weights were tuned for the fewest nodes on random classic positions. They also choose among
//! equally good moves, so the opening book must be made again after a change.

use super::bits::Bits;
use super::outlook::Node;
use super::shape::{MAX_BITS, Shape};

// For each line that one side has begun: the move adds to it, blocks it, or lies just under it.
const EXTENDS: i32 = 12;
const BLOCKS: i32 = 8;
const UNDERLIES: i32 = 3;
// For each column from the centre, and by height.
const OFF_CENTRE: i32 = -11;
const TWO_ROWS_UP: i32 = 5;
const ON_THEIR_DISC: i32 = -11;
// For the square root of a count: the flaws in answering in the same column, the cells of the lines
// that the opponent could still make, and the opponent's safe replies.
const HOLES: i32 = -22;
const THEIR_HOPES: i32 = -27;
const REPLIES: i32 = -80;
const THREAT: i32 = 47;
const STACKED_THREATS: i32 = 33;
const THREAT_IN_COLUMN: i32 = 17;
const WASTES_THREAT: i32 = -132;
// A move that forces the reply is worth what stands after it.
const FORCES: i32 = 9;
const REPLY_FILLS_COLUMN: i32 = 28;
const REPLY_THREAT: i32 = -19;
const THREAT_OVER_REPLY: i32 = 26;

/// 16 times the square root of each count of cells.
const ROOTS: [i16; MAX_BITS + 1] = {
    let (mut roots, mut count) = ([0; MAX_BITS + 1], 0);
    while count < roots.len() {
        roots[count] = (count * 256).isqrt() as i16;
        count += 1;
    }
    roots
};

/// What the moves of one node are weighed against.
pub struct Judge<B> {
    /// By direction, upright aside, the first cells of the lines that only one side has begun.
    my_lines: [B; 3],
    their_lines: [B; 3],
    my_threats: B,
}

/// What the search has already worked out about a move.
pub struct Candidate<B> {
    pub cell: B,
    pub threats: B,
    pub replies: B,
    pub holes: B,
    pub their_hopes: B,
}

impl<B: Bits> Judge<B> {
    #[inline(always)]
    pub fn new<S: Shape<Bits = B>>(shape: &S, node: &Node<B>) -> Self {
        let empty = shape.board() ^ node.mine ^ node.theirs;
        let (mut my_lines, mut their_lines) = ([B::NONE; 3], [B::NONE; 3]);
        for (direction, &step) in shape.steps()[1..].iter().enumerate() {
            let begun = !shape.line_starts(empty, step);
            my_lines[direction] = shape.line_starts(node.mine | empty, step) & begun;
            their_lines[direction] = shape.line_starts(node.theirs | empty, step) & begun;
        }
        Judge { my_lines, their_lines, my_threats: shape.threats(node.mine, empty) }
    }

    /// The higher, the sooner the move is tried.
    #[inline(always)]
    pub fn promise<S: Shape<Bits = B>>(&self, shape: &S, node: &Node<B>, mv: Candidate<B>) -> i32 {
        let Candidate { cell, threats, replies, holes, their_hopes } = mv;
        let root = |cells: B| i32::from(ROOTS[cells.count() as usize]);
        let one = |cells: B| i32::from(cells.any());
        let (column, height) = shape.locate(cell);
        let half_columns_off = (2 * column + 1).abs_diff(shape.size().columns) as i32;

        let mut promise = (OFF_CENTRE * half_columns_off + TWO_ROWS_UP * height as i32) / 2
            + (HOLES * root(holes) + THEIR_HOPES * root(their_hopes) + REPLIES * root(replies))
                / 16
            + ON_THEIR_DISC * one(cell & node.theirs << 1)
            + THREAT * (threats & !replies & !(node.their_threats << 1)).count()
            + STACKED_THREATS * one(threats & threats << 1)
            + THREAT_IN_COLUMN * (self.my_threats & shape.column(column)).count()
            + WASTES_THREAT * one(self.my_threats & cell << 1);
        for (direction, &step) in shape.steps()[1..].iter().enumerate() {
            let starts = shape.starts_through(cell, step);
            promise += EXTENDS * (starts & self.my_lines[direction]).count()
                + BLOCKS * (starts & self.their_lines[direction]).count()
                + UNDERLIES * (starts << 1 & self.their_lines[direction]).count();
        }
        if (threats & replies).any() {
            let (mine, theirs) = (node.mine | cell, node.theirs | replies);
            let empty = shape.board() ^ mine ^ theirs;
            let over = replies << 1 & empty;
            promise += FORCES
                + REPLY_FILLS_COLUMN * one(replies << 1 & shape.roof())
                + REPLY_THREAT * (shape.threats(theirs, empty) & !node.their_threats).count()
                + THREAT_OVER_REPLY * (shape.threats(mine | over, empty ^ over) & !threats).count();
        }
        promise
    }
}
