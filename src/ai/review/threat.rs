//! The cells that a review lights, to show what a move missed or allowed.

use crate::ai::error::SearchError;
use crate::rules::{Cell, Event, Game, Move, MoveError, Player, Referee};

/// A forced win, by its first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownThreat {
    /// Who wins. This is the judged player for a win that was missed, and a rival for one that was
    /// allowed.
    pub player: Player,
    /// A missed win's move is made in place of the judged move, and a rival's is made after it.
    pub mv: Move,
    /// The lines that the move completes if it ends the round, or else the cells that it changes.
    pub cells: Vec<Cell>,
    /// How many plies the win takes, counting `mv`. It is 0 when the judged move itself lost the
    /// round, and `mv` is then that move.
    pub plies: u32,
}

impl ShownThreat {
    /// `mv` is a legal move in `game`.
    pub(super) fn new(
        referee: &Referee,
        game: &Game,
        player: Player,
        mv: Move,
        plies: u32,
    ) -> Result<Self, SearchError> {
        let mut cells = match referee.play(game, mv) {
            Ok(played) if played.game.lit().is_empty() => changed_cells(&played.events),
            Ok(played) => played.game.lit().iter().flat_map(|line| line.cells.clone()).collect(),
            Err(MoveError::Fault(fault)) => return Err(SearchError::from(fault).reached_by(&[mv])),
            // Only a mod with hidden state can refuse a move that it has listed.
            Err(MoveError::Illegal(_)) => Vec::new(),
        };
        cells.sort_by_key(|cell| (cell.row.0, cell.column.0));
        cells.dedup();
        Ok(Self { player, mv, cells, plies })
    }
}

/// Where the piece landed, or else the first cell that an action wrote or emptied.
fn changed_cells(events: &[Event]) -> Vec<Cell> {
    let cells_of = |event: &Event| match event {
        Event::Landed { tiles, .. } => Some(tiles.iter().map(|&(cell, _)| cell).collect()),
        Event::Placed { cell, .. } | Event::Removed { cell, .. } => Some(vec![*cell]),
        _ => None,
    };
    events.iter().find_map(cells_of).unwrap_or_default()
}
