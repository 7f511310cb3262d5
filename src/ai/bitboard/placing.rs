//! A board on which a disc goes on any free cell, for random games.

use super::words::{LineWords, has_run};
use crate::rules::{Aim, Cell, Chance, Game, Player, Ruleset};

#[derive(Clone, Debug)]
pub struct PlacingBoard {
    words: LineWords,
    /// In no order, so that any one can be taken out at once.
    free: Vec<Cell>,
    player: Player,
}

impl PlacingBoard {
    /// `None` if the round is over, or if it takes more than placing discs to play it.
    pub fn of(rules: &Ruleset, game: &Game) -> Option<Self> {
        let words = LineWords::of(rules, game, Aim::Cell)?;
        let free = game.board().cells().filter(|&cell| game.board().get(cell).is_none()).collect();
        Some(Self { words, free, player: game.player() })
    }

    /// Becomes another position on the same board, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.words.copy_from(&other.words);
        self.free.clone_from(&other.free);
        self.player = other.player;
    }

    pub fn is_full(&self) -> bool {
        self.free.is_empty()
    }

    /// Plays any free cell, of which there must be one. It gives the cell, and the mover if they
    /// have made a line.
    #[inline]
    pub fn play_randomly(&mut self, chance: &mut Chance) -> (Cell, Option<Player>) {
        let layout = self.words.layout;
        let cell = self.free.swap_remove(chance.below(self.free.len() as u64) as usize);
        let (column, height) = layout.coordinates(cell);
        let mover = self.player;
        self.player = mover.next(layout.players);
        let has_won = has_run(self.words.set(mover, column, height), layout.win_length);
        (cell, has_won.then_some(mover))
    }
}
