//! A bitboard that keeps track of the cells that would complete a line.
//!
//! A new disc can only make threats along the four words through it, so each drop looks at those
//! alone. The threats that a disc could reach soon are kept as one bit for each column, which makes
//! "can this player win now?" a single test.

use super::board::{Bitboard, any_column};
use super::words::STEPS;
use crate::rules::{Chance, MAX_PLAYERS, Player};

/// A playout that has gone on this long is called a draw: its end would say little of its start.
const LONGEST_PLAYOUT: usize = 300;

#[derive(Clone, Debug)]
pub(super) struct ThreatBoard {
    pub board: Bitboard,
    /// For each player and then each column, a bit for each height that would complete a line.
    cells: Vec<u64>,
    /// For each player, the columns that win now.
    winning_now: [u64; MAX_PLAYERS as usize],
    /// For each player, the columns that win once another disc has gone there.
    winning_next: [u64; MAX_PLAYERS as usize],
}

impl ThreatBoard {
    pub fn new(board: Bitboard) -> Self {
        let layout = board.layout;
        let cells = vec![0; usize::from(layout.players) * layout.columns];
        let mut threats = Self { board, cells, winning_now: [0; _], winning_next: [0; _] };
        for player in Player::all(layout.players) {
            for (column, height) in (0..layout.columns)
                .flat_map(|column| (0..layout.rows).map(move |row| (column, row)))
            {
                let words = threats.board.words_of(player);
                let words = layout.words_through(column, height).map(|(word, _)| words[word]);
                if words[0] >> column & 1 == 1 {
                    threats.add_threats(player, column, height, words);
                }
            }
        }
        threats
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.board.copy_from(&other.board);
        self.cells.copy_from_slice(&other.cells);
        self.winning_now = other.winning_now;
        self.winning_next = other.winning_next;
    }

    pub fn winning_now(&self, player: Player) -> u64 {
        self.winning_now[player.index()]
    }

    pub fn winning_next(&self, player: Player) -> u64 {
        self.winning_next[player.index()]
    }

    /// The open columns after which the next player cannot win at once.
    pub fn safe(&self) -> u64 {
        let next = self.board.player().next(self.board.layout.players);
        let columns = match self.winning_now(next) {
            0 => self.board.open,
            one if one & (one - 1) == 0 => one,
            _ => 0,
        };
        columns & !self.winning_next(next)
    }

    #[inline(always)]
    pub fn drop(&mut self, column: usize) {
        let mover = self.board.player();
        let height = self.board.heights[column].into();
        let words = self.board.drop(column);
        for player in Player::all(self.board.layout.players) {
            self.refresh_column(player, column);
        }
        self.add_threats(mover, column, height, words);
    }

    /// Plays on at random, except that everyone takes a win, gives none, and keeps their own
    /// threats for as long as they can. That is enough for zugzwang to show in the results.
    pub fn play_out(&mut self, chance: &mut Chance) -> Option<Player> {
        for _ in 0..LONGEST_PLAYOUT {
            let mover = self.board.player();
            if self.winning_now(mover) != 0 {
                return Some(mover);
            }
            let safe = self.safe();
            if safe == 0 {
                return (self.board.open != 0).then(|| mover.next(self.board.layout.players));
            }
            let keeping_threats = safe & !self.winning_next(mover);
            self.drop(any_column(
                if keeping_threats == 0 { safe } else { keeping_threats },
                chance,
            ));
        }
        None
    }

    /// Finds the threats that a disc takes part in. `words` are its owner's four words through it.
    #[inline(always)]
    fn add_threats(&mut self, player: Player, column: usize, height: usize, words: [u64; 4]) {
        let layout = self.board.layout;
        // `whole` gets a bit at the start of each window that lacks no disc, and `nearly` gets one
        // for each window that lacks at most one.
        let mut whole = words;
        let mut nearly = [u64::MAX; 4];
        let mut shifted = words;
        for _ in 1..layout.win_length {
            for direction in 0..4 {
                shifted[direction] >>= 1;
                nearly[direction] = nearly[direction] & shifted[direction] | whole[direction];
                whole[direction] &= shifted[direction];
            }
        }
        if nearly[0] | nearly[1] | nearly[2] | nearly[3] == 0 {
            return;
        }
        for (direction, (_, bit)) in layout.words_through(column, height).into_iter().enumerate() {
            let mut starts = nearly[direction] & u64::MAX >> (63 - bit);
            starts &= u64::MAX << (bit + 1).saturating_sub(layout.win_length);
            while starts != 0 {
                let start = starts.trailing_zeros();
                starts &= starts - 1;
                let steps =
                    (start + (words[direction] >> start).trailing_ones()) as i32 - bit as i32;
                let column = (column as i32 + STEPS[direction].0 * steps) as usize;
                let height = (height as i32 + STEPS[direction].1 * steps) as usize;
                if column < layout.columns && height < layout.rows {
                    self.cells[player.index() * layout.columns + column] |= 1 << height;
                    self.refresh_column(player, column);
                }
            }
        }
    }

    /// Brings one column of `winning_now` and `winning_next` up to date.
    #[inline(always)]
    fn refresh_column(&mut self, player: Player, column: usize) {
        let cells = self.cells[player.index() * self.board.layout.columns + column];
        let cells = cells.unbounded_shr(self.board.heights[column].into());
        let winning_now = &mut self.winning_now[player.index()];
        let winning_next = &mut self.winning_next[player.index()];
        *winning_now = *winning_now & !(1 << column) | (cells & 1) << column;
        *winning_next = *winning_next & !(1 << column) | (cells >> 1 & 1) << column;
    }
}
