//! The search's view of a bitboard.

use super::board::Bitboard;
use super::threats::Threats;
use crate::ai::search::{Choice, Fate, Halt, Meter, Survey, World};
use crate::ai::shares::Shares;
use crate::rules::{Board, Chance, Move, Owner, Player};

/// Playouts for each new position. Several pay for the cost of weighing its moves.
const PLAYOUTS: u8 = 3;
/// What weighing a position's moves counts as, in moves of the general engine.
const SURVEY_WORK: u64 = 12;
/// By how much a window counts less for each further disc that it lacks.
const FADE: f32 = 0.4;

pub struct Discs {
    root: Threats,
    now: Threats,
    scratch: Threats,
    /// Laid out as one player's words: the cells that are neutral or off the board.
    walls: Vec<u64>,
    /// By the number of discs in a window.
    worth: Vec<f32>,
}

impl Discs {
    /// `board` is the one that `bitboard` was made from.
    pub fn new(bitboard: Bitboard, board: &Board) -> Self {
        let size = bitboard.size;
        let mut walls = vec![u64::MAX; size.words()];
        for cell in board.cells().filter(|&cell| board.owner(cell) != Some(Owner::Neutral)) {
            let (column, height) = size.place(cell);
            for (word, bit) in size.through(column, height) {
                walls[word] &= !(1 << bit);
            }
        }
        let worth = (0..size.win_length as i32).rev().map(|lacks| FADE.powi(lacks)).collect();
        let root = Threats::new(bitboard);
        Self { now: root.clone(), scratch: root.clone(), root, walls, worth }
    }

    /// How much a disc in this column would add to the mover's windows and take from the others'.
    fn appeal(&self, column: usize) -> f32 {
        let (board, size) = (&self.now.board, self.now.board.size);
        let window = u64::MAX >> (64 - size.win_length);
        let mut appeal = self.worth[0];
        for (word, bit) in size.through(column, board.heights[column].into()) {
            let discs = |player| board.words_of(player)[word];
            let taken = Player::all(size.players).fold(self.walls[word], |all, p| all | discs(p));
            for player in Player::all(size.players) {
                let own = discs(player);
                for start in
                    (bit + 1).saturating_sub(size.win_length)..=bit.min(64 - size.win_length)
                {
                    let worth = self.worth[(own >> start & window).count_ones() as usize];
                    appeal += if (taken ^ own) >> start & window == 0 { worth } else { 0.0 };
                }
            }
        }
        let wastes_a_threat = self.now.above(board.player()) >> column & 1 == 1;
        let appeal = appeal / self.worth[0];
        appeal * appeal * if wastes_a_threat { 0.15 } else { 1.0 }
    }
}

impl World for Discs {
    fn boldness(&self) -> f32 {
        1.0
    }

    fn rewind(&mut self) {
        self.now.copy_from(&self.root);
    }

    fn players(&self) -> u8 {
        self.now.board.size.players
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

    fn play(&mut self, mv: Move, _seed: u64, _meter: &Meter) -> Result<(), Halt> {
        self.now.drop(mv.column.into());
        Ok(())
    }

    fn survey(&mut self, survey: Survey, _seed: u64, meter: &Meter) -> Result<Vec<Choice>, Halt> {
        meter.charge(SURVEY_WORK);
        let (board, size, mover) = (&self.now.board, self.now.board.size, self.mover());
        let (wins, safe) = (self.now.ready(mover), self.now.safe());
        let columns = match survey {
            Survey::Enough if wins != 0 => wins,
            Survey::Enough if safe != 0 => safe,
            _ => board.open,
        };
        let choice = |column: usize| {
            let fills =
                board.open == 1 << column && usize::from(board.heights[column]) + 1 == size.rows;
            let (guess, fate) = if wins >> column & 1 == 1 {
                (Shares::won(mover), Fate::EndsIn(0))
            } else if safe >> column & 1 == 0 {
                (Shares::won(mover.next(size.players)), Fate::EndsIn(1))
            } else {
                (Shares::even(size.players), if fills { Fate::EndsIn(0) } else { Fate::Open })
            };
            Choice { mv: Move::new(0, column as u8), appeal: self.appeal(column), guess, fate }
        };
        Ok((0..size.columns).filter(|column| columns >> column & 1 == 1).map(choice).collect())
    }

    fn estimate(&mut self, _best: Shares, chance: &mut Chance, _: &Meter) -> Result<Shares, Halt> {
        let players = self.now.board.size.players;
        let mut sum = Shares::NONE;
        for _ in 0..PLAYOUTS {
            self.scratch.copy_from(&self.now);
            sum += Shares::of(self.scratch.play_out(chance), players);
        }
        Ok(sum / f32::from(PLAYOUTS))
    }
}
