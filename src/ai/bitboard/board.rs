//! A board on which discs are dropped, as the words of `words.rs` and the height of each column.

use super::words::{BoardLayout, LineWords, has_run};
use crate::rules::{Aim, Chance, Column, Game, MAX_SIDE, Player, Row, Ruleset};

#[derive(Clone, Debug)]
pub struct Bitboard {
    pub(super) layout: BoardLayout,
    words: LineWords,
    /// Where the next disc lands in each column.
    pub(super) heights: [u8; MAX_SIDE as usize],
    /// A bit for each column that has room.
    pub(super) open: u64,
    player: Player,
}

impl Bitboard {
    /// `None` if the round is over, or if it takes more than dropping discs to play it.
    pub fn of(rules: &Ruleset, game: &Game) -> Option<Self> {
        let words = LineWords::of(rules, game, Aim::Column)?;
        let heights = [0; MAX_SIDE as usize];
        let mut bitboard =
            Self { layout: words.layout, words, heights, open: 0, player: game.player() };
        for column in Column::all(rules.columns()) {
            let row = game.board().lowest_empty_row(column);
            bitboard.heights[column.index()] = rules.rows() - row.map_or(0, Row::number);
            bitboard.open |= u64::from(row.is_some()) << column.0;
        }
        Some(bitboard)
    }

    /// Becomes another position on the same board, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.words.copy_from(&other.words);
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
        self.words.set(mover, column, height)
    }

    pub(super) fn words_of(&self, player: Player) -> &[u64] {
        self.words.of_player(player)
    }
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
