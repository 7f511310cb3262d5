//! Which move to try first, by the history heuristic: a move that has settled a question in other
//! positions is likely to settle this one.

use crate::rules::{Game, Move};
use std::hash::BuildHasher;

const SLOTS: usize = 1 << 14;

pub struct MoveOrder {
    merits: Vec<i32>,
}

/// Where a move's merit is kept. Two moves may share a slot, which only makes the order worse.
#[derive(Clone, Copy)]
pub struct MoveSlot(u16);

impl Default for MoveOrder {
    fn default() -> Self {
        Self { merits: vec![0; SLOTS] }
    }
}

impl MoveOrder {
    /// A drop is told apart by the row in which it lands, since that is what gives it its meaning.
    #[inline]
    pub fn slot(game: &Game, mv: Move) -> MoveSlot {
        let row = mv.row.or_else(|| game.board().lowest_empty_row(mv.column));
        let hash = rustc_hash::FxBuildHasher.hash_one((game.player(), Move { row, ..mv }));
        MoveSlot((hash as usize % SLOTS) as u16)
    }

    pub fn merit(&self, slot: MoveSlot) -> i32 {
        self.merits[usize::from(slot.0)]
    }

    /// `best` has settled a question that the moves in `tried` did not.
    pub fn reward(&mut self, best: MoveSlot, tried: impl Iterator<Item = MoveSlot>) {
        for slot in tried {
            self.add(slot, -1);
            self.add(best, 1);
        }
    }

    fn add(&mut self, slot: MoveSlot, change: i32) {
        let merit = &mut self.merits[usize::from(slot.0)];
        *merit = merit.saturating_add(change);
    }
}
