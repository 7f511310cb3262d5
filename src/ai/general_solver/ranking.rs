//! Which move the solver tries first. A poor order only costs time.
//!
//! Moves are ranked by the lines that they work on, and then by how often they have settled a question
//! elsewhere. Lines are left out of it once the endings have shown that they lose.

use crate::ai::general::{LineRecord, LineWindows, line_length};
use crate::ai::move_order::{MoveOrder, MoveSlot};
use crate::rules::{Game, Move, Ruleset};
use std::cmp::Reverse;

#[derive(Clone, Copy)]
pub(super) struct RankedMove {
    pub mv: Move,
    slot: MoveSlot,
    rank: (i32, i32),
}

pub(super) struct MoveRanking {
    windows: LineWindows,
    history: MoveOrder,
    line_record: LineRecord,
}

impl MoveRanking {
    pub fn new(rules: &Ruleset) -> Self {
        let windows = LineWindows::new(rules, line_length(rules));
        Self { windows, history: MoveOrder::default(), line_record: LineRecord::default() }
    }

    /// Fills `ranked` with the legal moves, the likeliest best first.
    pub fn rank(
        &mut self,
        rules: &Ruleset,
        game: &Game,
        legal: &[Move],
        ranked: &mut Vec<RankedMove>,
    ) {
        let seeks_lines = self.line_record.favours_lines();
        if seeks_lines {
            self.windows.update(rules, game.board());
        }
        ranked.clear();
        for &mv in legal {
            let slot = MoveOrder::slot(game, mv);
            let urgency = if seeks_lines { self.windows.urgency(rules, game, mv) } else { None };
            let rank = (urgency.unwrap_or(0), self.history.merit(slot));
            ranked.push(RankedMove { mv, slot, rank });
        }
        ranked.sort_by_key(|ranked| Reverse(ranked.rank));
    }

    pub fn note_ending(&mut self, before: &Game, after: &Game) {
        self.line_record.note_ending(before, after);
    }

    pub fn reward(&mut self, best: RankedMove, tried: impl Iterator<Item = RankedMove>) {
        self.history.reward(best.slot, tried.map(|ranked| ranked.slot));
    }
}
