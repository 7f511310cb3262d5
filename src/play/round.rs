//! The history of one round, for undo, redo and review.

use crate::rules::{Cell, Event, Game, Move, Played, Trail};
use std::sync::Arc;

/// The game between two moves.
#[derive(Clone, Debug)]
pub struct Moment {
    pub game: Game,
    pub legal: Vec<Move>,
    /// The move that led here.
    pub mv: Option<Move>,
    /// Where the cells that this move landed are now.
    pub marked: Vec<Cell>,
}

impl Moment {
    pub(super) fn after(mv: Option<Move>, played: Played) -> Self {
        let mut marked = Vec::new();
        for event in played.events.iter().filter(|_| mv.is_some()) {
            match event {
                Event::Landed { cells, .. } if marked.is_empty() => marked.clone_from(cells),
                Event::Removed { cell, .. } => marked.retain(|mark| mark != cell),
                Event::Fell { from, to, .. } => {
                    marked.iter_mut().filter(|mark| *mark == from).for_each(|mark| *mark = *to);
                }
                Event::Became(_) => marked.clear(),
                _ => {}
            }
        }
        Self { game: played.game, legal: played.legal, mv, marked }
    }
}

#[derive(Clone, Debug)]
pub struct Round {
    past: Trail<Arc<Moment>>,
    now: Arc<Moment>,
    undone: Trail<Arc<Moment>>,
}

impl Round {
    pub(super) fn new(start: Played) -> Self {
        let now = Arc::new(Moment::after(None, start));
        Self { past: Trail::default(), now, undone: Trail::default() }
    }

    pub fn now(&self) -> &Moment {
        &self.now
    }

    /// From the start of the round to now.
    pub fn moments(&self) -> Vec<&Arc<Moment>> {
        let mut moments: Vec<_> =
            std::iter::once(&self.now).chain(self.past.newest_first()).collect();
        moments.reverse();
        moments
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moments().into_iter().filter_map(|moment| moment.mv)
    }

    /// The moves that redo would bring back, the next one first.
    pub fn undone_moves(&self) -> impl Iterator<Item = Move> {
        self.undone.newest_first().filter_map(|moment| moment.mv)
    }

    pub fn earlier(&self) -> impl Iterator<Item = &Arc<Moment>> {
        self.past.newest_first()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn push(&mut self, moment: Arc<Moment>) {
        self.past.push(std::mem::replace(&mut self.now, moment));
        self.undone = Trail::default();
    }

    pub(super) fn undo(&mut self) -> bool {
        let earlier = self.past.pop();
        earlier.map(|moment| self.undone.push(std::mem::replace(&mut self.now, moment))).is_some()
    }

    pub(super) fn redo(&mut self) -> bool {
        let later = self.undone.pop();
        later.map(|moment| self.past.push(std::mem::replace(&mut self.now, moment))).is_some()
    }
}
