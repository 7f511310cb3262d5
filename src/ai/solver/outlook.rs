//! What can be told of a move without searching it. There are no branches here, so the compiler
//! works out several moves at once in vector registers.

use super::bits::Bits;
use super::shape::Shape;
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

/// What the player who has just moved gets by answering every move in the same column.
#[derive(Clone, Copy)]
pub struct FollowUp<B> {
    /// The first cell of each line that the opponent could still make.
    pub holes: B,
    /// Empty if the plan cannot lose.
    pub flaws: B,
    /// The first cell of each line that the plan makes.
    pub lines: B,
    /// The cells that are still empty when it does.
    pub spared: B,
}

/// `mine` includes the move, and `odd_left` says that an odd number of cells is empty after it.
#[inline(always)]
pub fn follow_up<S: Shape>(
    shape: &S,
    [mine, theirs]: [S::Bits; 2],
    threats: S::Bits,
    odd_left: bool,
) -> FollowUp<S::Bits> {
    let discs = mine | theirs;
    let landings = shape.landings(discs);
    let buried = shape.board() ^ discs ^ landings;
    // With a cell left over, the plan needs a column that never fills: one with an odd threat.
    let odd_threat = (threats & buried & !shape.even()).first().only_if(odd_left);
    let unpaired = shape.board().only_if(odd_left).only_if(!odd_threat.any());
    let my_rows = shape.even() ^ (shape.columns_of(odd_threat) | unpaired);
    let claimed = buried & my_rows;
    let reach = shape.up_to(threats & claimed);
    let holes = shape.starts(theirs | landings | buried & !my_rows & reach);
    FollowUp {
        holes,
        flaws: holes | unpaired,
        lines: shape.starts(mine | claimed),
        spared: shape.board() & !reach,
    }
}

/// All of a position that can still matter.
#[derive(Clone, Copy)]
pub struct Essence<B> {
    /// For each side, its threats, its discs that are part of a line it could still make, and the
    /// cell over each column's top disc. It stands for the position unless a threat can be played.
    pub key: Key<B>,
    /// The cells of the lines that each side could still make.
    pub my_hopes: B,
    pub their_hopes: B,
}

#[inline(always)]
pub fn essence<S: Shape>(
    shape: &S,
    [mine, theirs]: [S::Bits; 2],
    [threats, their_threats]: [S::Bits; 2],
) -> Essence<S::Bits> {
    let discs = mine | theirs;
    // The game ends at the latest on a threat that both share, or on the upper of two stacked.
    let ends = threats & (their_threats | threats << 1) | their_threats & their_threats << 1;
    let reachable = (shape.board() ^ discs) & shape.up_to(ends);
    // A line through one's own threat adds nothing to the threat.
    let my_lines = shape.in_lines(mine | reachable & !threats);
    let their_lines = shape.in_lines(theirs | reachable & !their_threats);
    let surface = discs.plus(shape.floor());
    Essence {
        key: [
            my_lines & mine | threats & reachable | surface,
            their_lines & theirs | their_threats & reachable | surface,
        ],
        my_hopes: my_lines | threats & reachable,
        their_hopes: their_lines,
    }
}
