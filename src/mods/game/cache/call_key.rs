//! What the calls of one function are filed under.

use crate::rules::{Cell, Game, Kick, Line, Move};
use smallvec::SmallVec;

/// All that a function can know without asking `game`.
#[derive(PartialEq, Eq, Hash)]
pub struct CallKey(SmallVec<[u16; 16]>);

impl CallKey {
    /// The number of the turn is left out until the mod has been seen to read it.
    #[inline]
    pub fn new(game: &Game, has_read_turn: bool) -> Self {
        let turn = if has_read_turn { game.turn() } else { 0 };
        Self(SmallVec::from_slice(&[
            game.player().number().into(),
            turn as u16,
            (turn >> 16) as u16,
        ]))
    }

    #[inline]
    pub fn add_move(&mut self, mv: Move, landed: &[Cell]) {
        self.add_pair(mv.offer.0, mv.rotation);
        self.add_pair(mv.column.0, mv.row.map_or(0, |row| row.number()));
        self.0.push(mv.kick.map_or(0, Kick::get).into());
        self.add_cells(landed);
    }

    pub fn add_lines(&mut self, lines: &[Line]) {
        for line in lines {
            self.add_pair(line.player.number(), line.kind.map_or(0, |kind| kind.0 + 1));
            self.0.push(line.cells.len() as u16);
            self.add_cells(&line.cells);
        }
    }

    pub(super) fn size_in_nodes(&self) -> usize {
        1 + self.0.len() / 32
    }

    fn add_cells(&mut self, cells: &[Cell]) {
        for cell in cells {
            self.add_pair(cell.row.0, cell.column.0);
        }
    }

    fn add_pair(&mut self, first: u8, second: u8) {
        self.0.push(u16::from_le_bytes([first, second]));
    }
}
