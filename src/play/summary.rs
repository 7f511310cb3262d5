//! What one move did, for those who are told of it in words and do not watch it.

use crate::rules::{Event, Move, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveSummary {
    pub player: Player,
    pub mv: Move,
    /// How many cells it took off the board.
    pub cleared: usize,
    /// What it added to the mover's score.
    pub points: i64,
}

impl MoveSummary {
    pub(super) fn of(player: Player, mv: Move, events: &[Event]) -> Self {
        let mut summary = Self { player, mv, cleared: 0, points: 0 };
        for event in events {
            match event {
                Event::Removed { .. } => summary.cleared += 1,
                Event::Scored { player: scorer, points } if *scorer == player => {
                    summary.points = summary.points.saturating_add(*points);
                }
                _ => {}
            }
        }
        summary
    }
}
