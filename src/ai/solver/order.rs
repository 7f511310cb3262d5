//! Which move to try first. Nothing here can change a score, only how long it takes to find.
//!
//! The weights were tuned for the fewest nodes on random classic positions. They also choose among
//! equally good moves, so the opening book must be made again after a change.

use super::bits::CellSet;
use super::geometry::{Geometry, MAX_BITS};
use super::outlook::SolverNode;

// These count for each begun line that the move adds to, blocks, or lies just under.
const EXTENDS: i32 = 12;
const BLOCKS: i32 = 8;
const UNDERLIES: i32 = 3;
// These count for the move's distance from the centre, its height, and the disc under it.
const OFF_CENTRE: i32 = -11;
const TWO_ROWS_UP: i32 = 5;
const ON_THEIR_DISC: i32 = -11;
// These three multiply the square root of a count: the opponent's lines that answering in the same
// column cannot stop, the cells of all the lines that they could still make, and their safe
// replies.
const OPPONENT_LINES: i32 = -22;
const THEIR_POSSIBLE_LINES: i32 = -27;
const REPLIES: i32 = -80;
// These count for the mover's threats.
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
    let mut roots = [0; MAX_BITS + 1];
    let mut count = 0;
    while count < roots.len() {
        roots[count] = (count * 256).isqrt() as i16;
        count += 1;
    }
    roots
};

/// What the moves of one node are weighed against.
pub struct MoveOrderer<B> {
    /// For each direction but the vertical, the first cells of the lines that only one side has
    /// begun.
    my_lines: [B; 3],
    their_lines: [B; 3],
    my_threats: B,
}

/// What the search has already worked out about a move.
pub struct MoveFeatures<B> {
    pub cell: B,
    pub threats: B,
    pub replies: B,
    pub opponent_lines: B,
    pub their_possible_lines: B,
}

impl<B: CellSet> MoveOrderer<B> {
    #[inline(always)]
    pub fn new<S: Geometry<Bits = B>>(geometry: &S, node: &SolverNode<B>) -> Self {
        let empty = geometry.board() ^ node.mine ^ node.theirs;
        let mut my_lines = [B::NONE; 3];
        let mut their_lines = [B::NONE; 3];
        for (direction, &step) in geometry.steps()[1..].iter().enumerate() {
            let begun = !geometry.line_starts(empty, step);
            my_lines[direction] = geometry.line_starts(node.mine | empty, step) & begun;
            their_lines[direction] = geometry.line_starts(node.theirs | empty, step) & begun;
        }
        MoveOrderer { my_lines, their_lines, my_threats: geometry.threats(node.mine, empty) }
    }

    /// A weighted sum of features of the move. The higher it is, the sooner the move is tried.
    #[inline(always)]
    pub fn priority<S: Geometry<Bits = B>>(
        &self,
        geometry: &S,
        node: &SolverNode<B>,
        mv: MoveFeatures<B>,
    ) -> i32 {
        let MoveFeatures { cell, threats, replies, opponent_lines, their_possible_lines } = mv;
        let root = |cells: B| i32::from(ROOTS[cells.count() as usize]);
        let one = |cells: B| i32::from(cells.any());
        let (column, height) = geometry.locate(cell);
        let half_columns_off = (2 * column + 1).abs_diff(geometry.size().columns) as i32;

        let mut priority = (OFF_CENTRE * half_columns_off + TWO_ROWS_UP * height as i32) / 2
            + (OPPONENT_LINES * root(opponent_lines)
                + THEIR_POSSIBLE_LINES * root(their_possible_lines)
                + REPLIES * root(replies))
                / 16
            + ON_THEIR_DISC * one(cell & node.theirs << 1)
            + THREAT * (threats & !replies & !(node.their_threats << 1)).count()
            + STACKED_THREATS * one(threats & threats << 1)
            + THREAT_IN_COLUMN * (self.my_threats & geometry.column(column)).count()
            + WASTES_THREAT * one(self.my_threats & cell << 1);
        for (direction, &step) in geometry.steps()[1..].iter().enumerate() {
            let starts = geometry.starts_through(cell, step);
            priority += EXTENDS * (starts & self.my_lines[direction]).count()
                + BLOCKS * (starts & self.their_lines[direction]).count()
                + UNDERLIES * (starts << 1 & self.their_lines[direction]).count();
        }
        if (threats & replies).any() {
            let mine = node.mine | cell;
            let theirs = node.theirs | replies;
            let empty = geometry.board() ^ mine ^ theirs;
            let over = replies << 1 & empty;
            priority += FORCES
                + REPLY_FILLS_COLUMN * one(replies << 1 & geometry.roof())
                + REPLY_THREAT * (geometry.threats(theirs, empty) & !node.their_threats).count()
                + THREAT_OVER_REPLY
                    * (geometry.threats(mine | over, empty ^ over) & !threats).count();
        }
        priority
    }
}
