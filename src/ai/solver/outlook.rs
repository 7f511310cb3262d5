//! What can be told of a move without searching it. There are no branches here to speak of, so the
//! compiler works out all columns at once in vector registers.

use super::shape::{Bits, Shape};
use super::table::Key;

/// A position in the search. The side to move cannot win at once, and has a safe move.
#[derive(Clone, Copy)]
pub struct Node<B> {
    pub mine: B,
    pub theirs: B,
    pub their_threats: B,
    /// The moves that do not lose on the next ply.
    pub moves: B,
    pub ply: i32,
}

/// The position after a move, from the side of the player who made it.
pub struct Outlook<B> {
    pub threats: B,
    /// The opponent's safe moves.
    pub replies: B,
    /// Stands for the position only if there is more than one reply.
    pub key: Key<B>,
    /// A score that the move is sure to reach.
    pub at_least: i64,
    /// Whether the mover has no line left to make.
    pub spent: bool,
    /// The higher, the sooner the move is tried.
    pub promise: i64,
}

const NOTHING_SURE: i64 = -128;

#[inline(always)]
pub fn outlook<S: Shape>(
    shape: &S,
    node: &Node<S::Bits>,
    cell: S::Bits,
    target: i32,
) -> Outlook<S::Bits> {
    let (mine, theirs) = (node.mine | cell, node.theirs);
    let discs = mine | theirs;
    let empty = shape.board() ^ discs;
    let landings = shape.landings(discs);
    let threats = shape.threats(mine, empty);
    let their_threats = node.their_threats & empty;
    let replies = shape.safe_moves(landings, threats);

    // The game ends at the latest on a threat that both share, or on the upper of two stacked.
    let ends = threats & (their_threats | threats << 1) | their_threats & their_threats << 1;
    let reachable = empty & shape.up_to(ends);
    // A line through one's own threat adds nothing to the threat.
    let my_lines = shape.in_lines(mine | reachable & !threats);
    let their_lines = shape.in_lines(theirs | reachable & !their_threats);
    let surface = discs.plus(shape.floor());
    let key = [
        my_lines & mine | threats & reachable | surface,
        their_lines & theirs | their_threats & reachable | surface,
    ];

    let at_least = if replies.any() {
        follow_up(shape, mine, theirs, threats, node.ply + 1)
    } else {
        shape.win_on(node.ply + 3).into()
    };
    let _ = target;
    let useful = threats & reachable & !(their_threats << 1);
    let promise = useful.count() * 16 + (shape.in_lines(cell | empty) & cell).count();
    Outlook { threats, replies, key, at_least, spent: !(my_lines | threats).any(), promise }
}

/// The score that the player who has just moved is sure of by answering every move in the same
/// column, which gets them every other cell.
#[inline(always)]
fn follow_up<S: Shape>(
    shape: &S,
    mine: S::Bits,
    theirs: S::Bits,
    threats: S::Bits,
    ply: i32,
) -> i64 {
    let discs = mine | theirs;
    let landings = shape.landings(discs);
    let buried = shape.board() ^ discs ^ landings;
    let odd_left = (shape.cells() - ply) & 1 == 1;
    let odd_threat = (threats & buried & !shape.even()).first().only_if(odd_left);
    let my_rows = shape.even() ^ shape.columns_of(odd_threat);
    let claimed = buried & my_rows;
    let reach = shape.up_to(threats & claimed);
    let their_best = theirs | landings | buried & !my_rows & reach;
    let holds = !shape.has_line(their_best) & (odd_threat.any() | !odd_left);
    let score = if shape.has_line(mine | claimed) {
        ((shape.board() & !reach).count() + 2) >> 1
    } else {
        0
    };
    if holds { score } else { NOTHING_SURE }
}
