//! Cells that connect.

use crate::rules::{Cell, KindId, Player};

/// A whole run from one end to the other, or a whole group by rows from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub player: Player,
    /// The kind that its cells count as, where cells connect by kind.
    pub kind: Option<KindId>,
    pub cells: Vec<Cell>,
}
