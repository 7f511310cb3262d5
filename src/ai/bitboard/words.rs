//! The discs of a board as one word for each row, column and diagonal of each player. No side is
//! longer than 64, so every board fits, and a move touches four words whatever the size.

use crate::rules::{Aim, Cell, Deal, Game, Owner, Player, Ruleset};

/// The (column, height) step from one bit to the next, for each of a cell's four words.
pub(super) const STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The size of the game, and where each cell's bits lie among a player's words.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoardLayout {
    pub columns: usize,
    pub rows: usize,
    pub win_length: usize,
    pub players: u8,
}

impl BoardLayout {
    /// How many words one player has.
    #[inline(always)]
    pub fn words(self) -> usize {
        3 * (self.columns + self.rows) - 2
    }

    /// The four words through a cell, each with the cell's bit. Height 0 is the bottom row.
    #[inline(always)]
    pub fn words_through(self, column: usize, height: usize) -> [(usize, usize); 4] {
        let sides = self.columns + self.rows;
        [
            (height, column),
            (self.rows + column, height),
            (sides + column + self.rows - 1 - height, column),
            (2 * sides - 1 + column + height, column),
        ]
    }

    /// A cell's column and height.
    pub fn coordinates(self, cell: Cell) -> (usize, usize) {
        (cell.column.index(), self.rows - 1 - cell.row.index())
    }
}

#[derive(Clone, Debug)]
pub(super) struct LineWords {
    pub layout: BoardLayout,
    words: Vec<u64>,
}

impl LineWords {
    /// `None` if the round is over, or if it takes more to play it than one disc with this aim.
    pub fn of(rules: &Ruleset, game: &Game, aim: Aim) -> Option<Self> {
        let [disc] = &rules.offers[..] else { return None };
        let simple = !rules.has_hooks()
            && rules.players > 1
            && rules.deal == Deal::Choose
            && rules.descent.is_none()
            && !rules.wrap
            && !rules.connect.is_declared
            && !rules.teams.are_declared()
            && rules.kinds.is_empty()
            && disc.aim == aim
            && disc.stock.is_none()
            && disc.piece().is_some_and(|piece| piece.is_disc());
        if !simple || game.is_over() {
            return None;
        }
        let layout = BoardLayout {
            columns: rules.columns().into(),
            rows: rules.rows().into(),
            win_length: rules.win_length?.into(),
            players: rules.players,
        };
        let mut words =
            Self { layout, words: vec![0; layout.words() * usize::from(layout.players)] };
        for cell in game.board().cells() {
            let Some(Owner::Player(player)) = game.board().owner(cell) else { continue };
            let (column, height) = layout.coordinates(cell);
            // A line in the layout wins nothing, and the words cannot tell it from a new one.
            if has_run(words.set(player, column, height), layout.win_length) {
                return None;
            }
        }
        Some(words)
    }

    /// Becomes another position on the same board, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.words.copy_from_slice(&other.words);
    }

    pub fn of_player(&self, player: Player) -> &[u64] {
        &self.words[player.index() * self.layout.words()..][..self.layout.words()]
    }

    /// Adds a disc, and gives the player's four words through it.
    #[inline(always)]
    pub fn set(&mut self, player: Player, column: usize, height: usize) -> [u64; 4] {
        let first_word = player.index() * self.layout.words();
        let words_through = self.layout.words_through(column, height);
        let own = &mut self.words[first_word..];
        let mut words = [0; 4];
        for direction in 0..4 {
            let (word, bit) = words_through[direction];
            words[direction] = own[word] | 1 << bit;
            own[word] = words[direction];
        }
        words
    }
}

#[inline(always)]
pub(super) fn has_run(mut words: [u64; 4], length: usize) -> bool {
    let mut known = 1;
    while known < length {
        let step = known.min(length - known);
        for word in &mut words {
            *word &= *word >> step;
        }
        known += step;
    }
    words[0] | words[1] | words[2] | words[3] != 0
}
