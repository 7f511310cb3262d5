//! A round between two moves.

use super::piece_tags;
use crate::rules::{Board, Cell, Event, Game, Move, OfferId, Played, Ruleset, Wordings};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Moment {
    pub game: Game,
    pub legal: Vec<Move>,
    /// The cells that the last move landed in, followed through any falls, or that an action was aimed at.
    pub marked: Vec<Cell>,
    /// What the mod said during the last move, or at the start of the round.
    pub said: Option<Wordings>,
    /// The board with a tag on each piece, in a mod whose pieces are drawn as blocks.
    tagged_board: Option<Board>,
}

impl Moment {
    pub(super) fn at_start(rules: &Ruleset, start: Played) -> Self {
        let tagged_board = rules.has_shapes().then(|| start.game.board().clone());
        let said = start.game.said().cloned();
        Self { game: start.game, legal: start.legal, marked: Vec::new(), said, tagged_board }
    }

    /// The moment that follows this one, when a move has given `played`.
    pub(super) fn followed_by(&self, rules: &Ruleset, mv: Move, played: Played) -> Self {
        self.followed_with_events(rules, mv, played).0
    }

    /// As [`Self::followed_by`], with the move's events as the picture should show them.
    pub(super) fn followed_with_events(
        &self,
        rules: &Ruleset,
        mv: Move,
        mut played: Played,
    ) -> (Self, Vec<Event>) {
        let mut tagged_board = self.tagged_board.clone();
        if let Some(board) = &mut tagged_board {
            piece_tags::follow(board, &mut played.events, self.game.turn());
        }
        // A game keeps its last message, so a new one is told by being another allocation.
        let message = played.game.said();
        let is_new = message.map(Arc::as_ptr) != self.game.said().map(Arc::as_ptr);
        let said = if is_new { message.cloned() } else { None };
        let mut marked = landed_cells(&played.events);
        let offer = rules.offer(mv.offer);
        if let (None, Some(aimed)) = (offer.piece(), mv.corner()) {
            marked = offer.aim.cells(played.game.board(), aimed);
        }
        (Self { game: played.game, legal: played.legal, marked, said, tagged_board }, played.events)
    }

    /// The board as it is drawn.
    pub fn board(&self) -> &Board {
        self.tagged_board.as_ref().unwrap_or(self.game.board())
    }

    /// The pieces and actions that have a legal move, which are the ones that Tab goes through.
    pub fn offers(&self, rules: &Ruleset) -> Vec<OfferId> {
        let mut offers: Vec<OfferId> = self.legal.iter().map(|mv| mv.offer).collect();
        offers.dedup();
        offers.retain(|&offer| rules.hold != Some(offer));
        offers
    }

    /// About how much memory the moment would take if it shared nothing with another.
    pub(super) fn memory_bytes(&self) -> usize {
        let tagged_cells = self
            .tagged_board
            .as_ref()
            .map_or(0, |it| usize::from(it.rows()) * usize::from(it.columns()));
        self.game.memory_bytes() + 2 * tagged_cells + self.legal.capacity() * size_of::<Move>()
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
