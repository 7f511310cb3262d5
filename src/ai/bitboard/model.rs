//! The search's model of a bitboard.
//!
//! The threats tell at once which moves win or lose. The others get a prior from the windows that
//! they would add to or block, and a position is estimated by a few playouts.

use super::board::Bitboard;
use super::threats::ThreatBoard;
use crate::ai::interruption::Interruption;
use crate::ai::limits::SearchUsage;
use crate::ai::search::{Certainty, GameModel, MoveListing, RatedMove};
use crate::ai::shares::Shares;
use crate::rules::{Board, Chance, Column, Move, OfferId, Owner, Player};

/// How many playouts each new position gets. Rating its moves costs too much to stop at one.
const PLAYOUTS: u8 = 3;
/// The work of rating a position's moves, counted in moves played by the referee.
const RATING_WORK: u64 = 12;
/// By how much a window counts less for each further disc that it lacks.
const WINDOW_DECAY: f32 = 0.4;
/// With very long lines, the square of a larger prior would overflow.
const MAX_PRIOR: f32 = 1e15;

pub struct BitboardModel {
    root: ThreatBoard,
    now: ThreatBoard,
    scratch: ThreatBoard,
    /// The cells that are neutral or off the board, laid out like one player's words.
    walls: Vec<u64>,
    /// What a window is worth, for each number of discs in it.
    worth: Vec<f32>,
}

impl BitboardModel {
    /// `board` is the one that `bitboard` was made from.
    pub fn new(bitboard: Bitboard, board: &Board) -> Self {
        let layout = bitboard.layout;
        let mut walls = vec![u64::MAX; layout.words()];
        for cell in board.cells().filter(|&cell| board.owner(cell) != Some(Owner::Neutral)) {
            let (column, height) = layout.coordinates(cell);
            for (word, bit) in layout.words_through(column, height) {
                walls[word] &= !(1 << bit);
            }
        }
        let worth =
            (0..layout.win_length as i32).rev().map(|lacks| WINDOW_DECAY.powi(lacks)).collect();
        let root = ThreatBoard::new(bitboard);
        Self { now: root.clone(), scratch: root.clone(), root, walls, worth }
    }

    /// How much a disc in this column would add to the mover's windows and take from the others'.
    fn prior(&self, column: usize) -> f32 {
        let board = &self.now.board;
        let layout = board.layout;
        let window = u64::MAX >> (64 - layout.win_length);
        let mut prior = self.worth[0];
        for (word, bit) in layout.words_through(column, board.heights[column].into()) {
            let discs = |player| board.words_of(player)[word];
            let taken = Player::all(layout.players).fold(self.walls[word], |all, p| all | discs(p));
            for player in Player::all(layout.players) {
                let own = discs(player);
                for start in
                    (bit + 1).saturating_sub(layout.win_length)..=bit.min(64 - layout.win_length)
                {
                    let worth = self.worth[(own >> start & window).count_ones() as usize];
                    prior += if (taken ^ own) >> start & window == 0 { worth } else { 0.0 };
                }
            }
        }
        let wastes_a_threat = self.now.winning_next(board.player()) >> column & 1 == 1;
        let prior = (prior / self.worth[0]).min(MAX_PRIOR);
        prior * prior * if wastes_a_threat { 0.15 } else { 1.0 }
    }
}

impl GameModel for BitboardModel {
    fn exploration(&self) -> f32 {
        1.0
    }

    fn rewind(&mut self) {
        self.now.copy_from(&self.root);
    }

    fn are_partners(&self, one: Player, other: Player) -> bool {
        one == other
    }

    fn only_rival(&self, player: Player) -> Option<(Player, Shares)> {
        let rival = player.next(2);
        (self.now.board.layout.players == 2).then(|| (rival, Shares::won(rival)))
    }

    fn mover(&self) -> Player {
        self.now.board.player()
    }

    fn ending(&mut self) -> Option<Shares> {
        // Every move that ends the round is known beforehand, so none is ever played.
        None
    }

    fn fingerprint(&self) -> u32 {
        0
    }

    fn play(&mut self, mv: Move, _seed: u64, _usage: &SearchUsage) -> Result<(), Interruption> {
        self.now.drop(mv.column.index());
        Ok(())
    }

    fn rate_moves(
        &mut self,
        listing: MoveListing,
        _seed: u64,
        usage: &SearchUsage,
    ) -> Result<Vec<RatedMove>, Interruption> {
        usage.add_work(RATING_WORK);
        let board = &self.now.board;
        let layout = board.layout;
        let mover = self.mover();
        let wins = self.now.winning_now(mover);
        let safe = self.now.safe();
        let columns = match listing {
            MoveListing::Relevant if wins != 0 => wins,
            MoveListing::Relevant if safe != 0 => safe,
            _ => board.open,
        };
        let rated = |column: usize| {
            let fills =
                board.open == 1 << column && usize::from(board.heights[column]) + 1 == layout.rows;
            let (guess, certainty) = if wins >> column & 1 == 1 {
                (Shares::won(mover), Certainty::EndsIn(0))
            } else if safe >> column & 1 == 0 {
                (Shares::won(mover.next(layout.players)), Certainty::EndsIn(1))
            } else if fills {
                (Shares::even(layout.players), Certainty::EndsIn(0))
            } else {
                (Shares::even(layout.players), Certainty::Unproved)
            };
            RatedMove {
                mv: Move::new(OfferId::FIRST, Column(column as u8)),
                prior: self.prior(column),
                guess,
                certainty,
            }
        };
        Ok((0..layout.columns).filter(|column| columns >> column & 1 == 1).map(rated).collect())
    }

    fn estimate(
        &mut self,
        _best: Shares,
        chance: &mut Chance,
        _: &SearchUsage,
    ) -> Result<Shares, Interruption> {
        let players = self.now.board.layout.players;
        let mut sum = Shares::NONE;
        for _ in 0..PLAYOUTS {
            self.scratch.copy_from(&self.now);
            sum += self.scratch.play_out(chance).map_or(Shares::even(players), Shares::won);
        }
        Ok(sum / f32::from(PLAYOUTS))
    }
}
