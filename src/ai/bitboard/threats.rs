//! A bitboard that keeps track of the cells that would complete a line.

use super::board::{Bitboard, STEPS, any_column};
use crate::rules::{Chance, MAX_PLAYERS, Player};

/// A playout that has gone on this long is called a draw: its end would say little of its start.
const LONGEST_PLAYOUT: usize = 300;

#[derive(Clone, Debug)]
pub(super) struct Threats {
    pub board: Bitboard,
    /// By player and then column, a bit for each height that would complete a line.
    cells: Vec<u64>,
    /// By player, the columns that win now.
    ready: [u64; MAX_PLAYERS as usize],
    /// By player, the columns that win once another disc has gone there.
    above: [u64; MAX_PLAYERS as usize],
}

impl Threats {
    pub fn new(board: Bitboard) -> Self {
        let size = board.size;
        let cells = vec![0; usize::from(size.players) * size.columns];
        let (ready, above) = Default::default();
        let mut threats = Self { board, cells, ready, above };
        for player in Player::all(size.players) {
            for (column, height) in
                (0..size.columns).flat_map(|column| (0..size.rows).map(move |row| (column, row)))
            {
                let words = threats.board.words_of(player);
                let words = size.through(column, height).map(|(word, _)| words[word]);
                if words[0] >> column & 1 == 1 {
                    threats.note(player, column, height, words);
                }
            }
        }
        threats
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.board.copy_from(&other.board);
        self.cells.copy_from_slice(&other.cells);
        (self.ready, self.above) = (other.ready, other.above);
    }

    pub fn ready(&self, player: Player) -> u64 {
        self.ready[player.index()]
    }

    pub fn above(&self, player: Player) -> u64 {
        self.above[player.index()]
    }

    /// The open columns after which the next player cannot win at once.
    pub fn safe(&self) -> u64 {
        let next = self.board.player().next(self.board.size.players);
        let columns = match self.ready(next) {
            0 => self.board.open,
            one if one & (one - 1) == 0 => one,
            _ => 0,
        };
        columns & !self.above(next)
    }

    #[inline(always)]
    pub fn drop(&mut self, column: usize) {
        let (mover, height) = (self.board.player(), self.board.heights[column].into());
        let words = self.board.drop(column);
        for player in Player::all(self.board.size.players) {
            self.look_at(player, column);
        }
        self.note(mover, column, height, words);
    }

    /// Plays on at random, except that everyone takes a win, gives none, and keeps their own
    /// threats for as long as they can. That is enough for zugzwang to show in the results.
    pub fn play_out(&mut self, chance: &mut Chance) -> Option<Player> {
        for _ in 0..LONGEST_PLAYOUT {
            let mover = self.board.player();
            if self.ready(mover) != 0 {
                return Some(mover);
            }
            let safe = self.safe();
            if safe == 0 {
                return (self.board.open != 0).then(|| mover.next(self.board.size.players));
            }
            let thrifty = safe & !self.above(mover);
            self.drop(any_column(if thrifty == 0 { safe } else { thrifty }, chance));
        }
        None
    }

    /// Finds the threats that a disc takes part in. `words` are its owner's four through it.
    #[inline(always)]
    fn note(&mut self, player: Player, column: usize, height: usize, words: [u64; 4]) {
        let size = self.board.size;
        // A bit for each window that starts there and lacks no cell, or at most one.
        let (mut whole, mut nearly, mut shifted) = (words, [u64::MAX; 4], words);
        for _ in 1..size.win_length {
            for way in 0..4 {
                shifted[way] >>= 1;
                nearly[way] = nearly[way] & shifted[way] | whole[way];
                whole[way] &= shifted[way];
            }
        }
        if nearly[0] | nearly[1] | nearly[2] | nearly[3] == 0 {
            return;
        }
        for (way, (_, bit)) in size.through(column, height).into_iter().enumerate() {
            let mut starts = nearly[way] & u64::MAX >> (63 - bit);
            starts &= u64::MAX << (bit + 1).saturating_sub(size.win_length);
            while starts != 0 {
                let start = starts.trailing_zeros();
                starts &= starts - 1;
                let steps = (start + (words[way] >> start).trailing_ones()) as i32 - bit as i32;
                let column = (column as i32 + STEPS[way].0 * steps) as usize;
                let height = (height as i32 + STEPS[way].1 * steps) as usize;
                if column < size.columns && height < size.rows {
                    self.cells[player.index() * size.columns + column] |= 1 << height;
                    self.look_at(player, column);
                }
            }
        }
    }

    /// Brings one column of `ready` and `above` up to date.
    #[inline(always)]
    fn look_at(&mut self, player: Player, column: usize) {
        let cells = self.cells[player.index() * self.board.size.columns + column];
        let cells = cells.unbounded_shr(self.board.heights[column].into());
        let (ready, above) = (&mut self.ready[player.index()], &mut self.above[player.index()]);
        *ready = *ready & !(1 << column) | (cells & 1) << column;
        *above = *above & !(1 << column) | (cells >> 1 & 1) << column;
    }
}
