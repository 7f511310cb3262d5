//! A round between two moves.

use crate::rules::{Cell, Event, Game, Move, OfferId, Played, Wordings};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Moment {
    pub game: Game,
    pub legal: Vec<Move>,
    /// The cells that the last move landed in, followed through any falls.
    pub marked: Vec<Cell>,
    /// What the mod said during the last move, or at the start of the round.
    pub said: Option<Wordings>,
}

impl Moment {
    pub(super) fn at_start(start: Played) -> Self {
        let said = start.game.said().cloned();
        Self { game: start.game, legal: start.legal, marked: Vec::new(), said }
    }

    /// The moment that follows this one, when a move has given `played`.
    pub(super) fn followed_by(&self, played: Played) -> Self {
        // A game keeps its last message, so a new one is told by being another allocation.
        let message = played.game.said();
        let is_new = message.map(Arc::as_ptr) != self.game.said().map(Arc::as_ptr);
        let said = if is_new { message.cloned() } else { None };
        let marked = landed_cells(&played.events);
        Self { game: played.game, legal: played.legal, marked, said }
    }

    /// The pieces and actions that have a legal move, which are the ones that Tab goes through.
    pub fn offers(&self) -> Vec<OfferId> {
        let mut offers: Vec<OfferId> = self.legal.iter().map(|mv| mv.offer).collect();
        offers.dedup();
        offers
    }

    /// About how much memory the moment would take if it shared nothing with another.
    pub(super) fn memory_bytes(&self) -> usize {
        self.game.memory_bytes() + self.legal.capacity() * size_of::<Move>()
    }
}

fn landed_cells(events: &[Event]) -> Vec<Cell> {
    let mut marked = Vec::new();
    for event in events {
        match event {
            Event::Landed { tiles, .. } if marked.is_empty() => {
                marked.extend(tiles.iter().map(|(cell, _)| *cell));
            }
            Event::Slid(cells) => {
                let moved = |mark: &Cell| match cells.iter().find(|cell| cell.from == *mark) {
                    Some(cell) => cell.to.cell(),
                    None => Some(*mark),
                };
                marked = marked.iter().filter_map(moved).collect();
            }
            Event::Removed { cell, .. } => marked.retain(|mark| mark != cell),
            Event::Fell { from, to, .. } => {
                if let Some(mark) = marked.iter_mut().find(|mark| *mark == from) {
                    *mark = *to;
                }
            }
            Event::Became(_) => marked.clear(),
            _ => {}
        }
    }
    marked
}
