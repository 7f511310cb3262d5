//! A board as one word for each row, column and diagonal of each player. No side is longer than
//! 64, so every board fits, and a move touches four words whatever the size.

use crate::rules::{Aim, Cell, Chance, Column, Deal, Game, MAX_SIDE, Owner, Player, Row, Ruleset};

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
pub struct Bitboard {
    pub(super) layout: BoardLayout,
    words: Vec<u64>,
    /// Where the next disc lands in each column.
    pub(super) heights: [u8; MAX_SIDE as usize],
    /// A bit for each column that has room.
    pub(super) open: u64,
    player: Player,
}

impl Bitboard {
    /// `None` if the round is over, or if it takes more than dropping discs to play it.
    pub fn of(rules: &Ruleset, game: &Game) -> Option<Self> {
        let [disc] = &rules.offers[..] else { return None };
        let simple = !rules.has_hooks()
            && rules.players > 1
            && rules.deal == Deal::Choose
            && rules.descent.is_none()
            && !rules.wrap
            && !rules.connect.is_declared
            && !rules.teams.are_declared()
            && rules.kinds.is_empty()
            && disc.aim == Aim::Column
            && rules.repetition.is_none_or(|times| times > 1)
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
        let words = vec![0; layout.words() * usize::from(layout.players)];
        let heights = [0; MAX_SIDE as usize];
        let mut bitboard = Self { layout, words, heights, open: 0, player: game.player() };
        for column in Column::all(rules.columns()) {
            let row = game.board().lowest_empty_row(column);
            bitboard.heights[column.index()] = rules.rows() - row.map_or(0, Row::number);
            bitboard.open |= u64::from(row.is_some()) << column.0;
        }
        for cell in game.board().cells() {
            let Some(Owner::Player(player)) = game.board().owner(cell) else { continue };
            let (column, height) = layout.coordinates(cell);
            // A line in the layout wins nothing, and the words cannot tell it from a new one.
            if has_run(bitboard.set(player, column, height), layout.win_length) {
                return None;
            }
        }
        Some(bitboard)
    }

    /// Becomes another position on the same board, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.words.copy_from_slice(&other.words);
        self.heights = other.heights;
        self.open = other.open;
        self.player = other.player;
    }

    pub fn player(&self) -> Player {
        self.player
    }

    /// A bit for each column that has room.
    pub fn open(&self) -> u64 {
        self.open
    }

    /// Plays `column`, and then uniformly at random, for at most `most` moves in all. It gives how
    /// many there were, and who made a line.
    pub fn play_randomly(
        &mut self,
        column: usize,
        most: u32,
        chance: &mut Chance,
    ) -> (u32, Option<Player>) {
        // The usual length gets a copy of the loop with its shifts worked out.
        match self.layout.win_length {
            4 => self.play_until_line(4, column, most, chance),
            length => self.play_until_line(length, column, most, chance),
        }
    }

    #[inline(always)]
    fn play_until_line(
        &mut self,
        win_length: usize,
        mut column: usize,
        most: u32,
        chance: &mut Chance,
    ) -> (u32, Option<Player>) {
        let mut moves = 0;
        loop {
            let mover = self.player;
            moves += 1;
            if has_run(self.drop(column), win_length) {
                return (moves, Some(mover));
            }
            if self.open == 0 || moves >= most {
                return (moves, None);
            }
            column = any_column(self.open, chance);
        }
    }

    /// Plays a column that has room, and gives the mover's four words through the new disc.
    #[inline(always)]
    pub(super) fn drop(&mut self, column: usize) -> [u64; 4] {
        let height = usize::from(self.heights[column]);
        self.heights[column] += 1;
        self.open ^= u64::from(height + 1 == self.layout.rows) << column;
        let mover = self.player;
        self.player = mover.next(self.layout.players);
        self.set(mover, column, height)
    }

    pub(super) fn words_of(&self, player: Player) -> &[u64] {
        &self.words[player.index() * self.layout.words()..][..self.layout.words()]
    }

    #[inline(always)]
    fn set(&mut self, player: Player, column: usize, height: usize) -> [u64; 4] {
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
fn has_run(mut words: [u64; 4], length: usize) -> bool {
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

/// A uniform draw among the bits of `columns`, which has at least one.
#[inline(always)]
pub fn any_column(mut columns: u64, chance: &mut Chance) -> usize {
    // Most columns are nearly always there, so a blind first try saves counting them.
    let column = chance.below(u64::from(64 - columns.leading_zeros()));
    if columns >> column & 1 == 1 {
        return column as usize;
    }
    for _ in 0..chance.below(columns.count_ones().into()) {
        columns &= columns - 1;
    }
    columns.trailing_zeros() as usize
}
