//! What can be told of a move without searching it.
//!
//! [`follow_up`] tests whether always answering in the same column is enough to draw or win, and
//! [`reduce`] strips a position of what cannot affect its result. There are no branches here, so
//! the compiler works out several moves at once in vector registers.

use super::bits::CellSet;
use super::geometry::Geometry;
use super::table::PositionKey;

/// A position in the search. The side to move cannot win at once, and has a safe move.
#[derive(Clone, Copy)]
pub struct SolverNode<B> {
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
    pub opponent_lines: B,
    /// Empty if the plan cannot lose.
    pub flaws: B,
    /// The first cell of each line that the plan makes.
    pub lines: B,
    /// The cells that are still empty when it does.
    pub unplayed: B,
}

/// `mine` includes the move, and `odd_left` says that an odd number of cells is empty after it.
#[inline(always)]
pub fn follow_up<S: Geometry>(
    geometry: &S,
    [mine, theirs]: [S::Bits; 2],
    threats: S::Bits,
    odd_left: bool,
) -> FollowUp<S::Bits> {
    let discs = mine | theirs;
    let landings = geometry.landings(discs);
    let buried = geometry.board() ^ discs ^ landings;
    // With a cell left over, the plan needs a column that never fills: one with an odd threat.
    let odd_threat = (threats & buried & !geometry.even()).first().only_if(odd_left);
    let unpaired = geometry.board().only_if(odd_left).only_if(!odd_threat.any());
    let my_rows = geometry.even() ^ (geometry.columns_of(odd_threat) | unpaired);
    let claimed = buried & my_rows;
    let reach = geometry.up_to(threats & claimed);
    let opponent_lines = geometry.starts(theirs | landings | buried & !my_rows & reach);
    FollowUp {
        opponent_lines,
        flaws: opponent_lines | unpaired,
        lines: geometry.starts(mine | claimed),
        unplayed: geometry.board() & !reach,
    }
}

/// All of a position that can still matter.
#[derive(Clone, Copy)]
pub struct ReducedPosition<B> {
    /// For each side, its threats, its discs that are part of a line it could still make, and the
    /// cell over each column's top disc. It stands for the position unless a threat can be played.
    pub key: PositionKey<B>,
    /// The cells of the lines that each side could still make.
    pub my_possible_lines: B,
    pub their_possible_lines: B,
}

#[inline(always)]
pub fn reduce<S: Geometry>(
    geometry: &S,
    [mine, theirs]: [S::Bits; 2],
    [threats, their_threats]: [S::Bits; 2],
) -> ReducedPosition<S::Bits> {
    let discs = mine | theirs;
    // The game ends at the latest on a threat that both share, or on the upper of two stacked.
    let ends = threats & (their_threats | threats << 1) | their_threats & their_threats << 1;
    let reachable = (geometry.board() ^ discs) & geometry.up_to(ends);
    // A line through one's own threat adds nothing to the threat.
    let my_lines = geometry.in_lines(mine | reachable & !threats);
    let their_lines = geometry.in_lines(theirs | reachable & !their_threats);
    let surface = discs.plus(geometry.floor());
    ReducedPosition {
        key: [
            my_lines & mine | threats & reachable | surface,
            their_lines & theirs | their_threats & reachable | surface,
        ],
        my_possible_lines: my_lines | threats & reachable,
        their_possible_lines: their_lines,
    }
}
