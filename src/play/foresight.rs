//! What the aimed move would do to the board, worked out before it is made.
//!
//! It stops short of lines, since seeing those is the game. For the same reason a lone player is not
//! shown what `on_move` does: with no opponent, that is the puzzle.

use super::matches::Match;
use super::seat::Seat;
use super::state::MatchState;
use crate::rules::{Board, Cell, Dropped, Event, Game, Move, Referee, Ruleset, Tile};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Foresight {
    /// The cells whose tiles would leave the board, or be written over.
    pub removed: Vec<Cell>,
    /// Where a tile is, and where it would end.
    pub moved: Vec<(Cell, Cell)>,
    /// The new tiles, where they would end.
    pub added: Vec<(Cell, Tile)>,
}

impl Foresight {
    /// The move that a person is aiming, if it could do more than its piece's shadow shows.
    pub fn move_to_foresee(play: &Match) -> Option<Move> {
        let is_aiming =
            matches!(play.round().state(), MatchState::Playing(_)) && !play.round().is_steering();
        if !is_aiming || play.round().seat_to_move() != Seat::Human || !play.rules().has_hooks() {
            return None;
        }
        let mv = play.round().aimed_move()?;
        let rules = play.rules();
        (rules.offer(mv.offer).has_play || shows_on_move(rules)).then_some(mv)
    }

    /// There is none if the shadow tells all, or if the result is not certain.
    pub fn of_move(referee: &Referee, game: &Game, mv: Move) -> Option<Self> {
        let rules = referee.rules();
        let events = referee.certain_events(game, mv, shows_on_move(rules))?;
        let foresight = Self::of_events(game.board(), &events)?;
        let shadow = Dropped::by_mover(game, mv).tiles_of_legal_move(rules, game);
        let shadow = Self { added: shadow.unwrap_or_default().to_vec(), ..Self::default() };
        (foresight != shadow).then_some(foresight)
    }

    fn of_events(before: &Board, events: &[Event]) -> Option<Self> {
        let mut after = before.clone();
        let filled = || before.cells().filter(|cell| before.get(*cell).is_some());
        // For each place, the cell that its tile started from. A new tile has none.
        let mut origins: BTreeMap<Cell, Cell> = filled().map(|cell| (cell, cell)).collect();
        for event in events {
            event.apply(&mut after);
            match event {
                Event::Placed { cell, .. } | Event::Removed { cell, .. } => {
                    _ = origins.remove(cell)
                }
                Event::Fell { from, to, .. } => {
                    let origin = origins.remove(from);
                    origins.extend(origin.map(|origin| (*to, origin)));
                }
                Event::Slid(cells) => {
                    let lifted: Vec<_> = cells.iter().map(|it| origins.remove(&it.from)).collect();
                    let ends = cells.iter().map(|slid| slid.to.cell());
                    origins.extend(ends.zip(lifted).filter_map(|(end, origin)| end.zip(origin)));
                }
                Event::Became(_) => return None,
                _ => {}
            }
        }
        let ends: BTreeMap<Cell, Cell> = origins.iter().map(|(end, from)| (*from, *end)).collect();
        let new_cells = after.cells().filter(|cell| !origins.contains_key(cell));
        Some(Self {
            removed: filled().filter(|cell| !ends.contains_key(cell)).collect(),
            added: new_cells.filter_map(|cell| Some((cell, after.get(cell)?))).collect(),
            moved: ends.into_iter().filter(|(from, end)| from != end).collect(),
        })
    }
}

fn shows_on_move(rules: &Ruleset) -> bool {
    rules.hooks.on_move && rules.players > 1
}
