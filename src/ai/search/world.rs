//! What the search needs to know of a game.

use super::{Halt, Meter};
use crate::ai::shares::Shares;
use crate::rules::{Chance, Move, Player};

/// A game that can be played forward from one position, the root, again and again.
pub trait World {
    /// How eagerly the search should try other moves than the best: the noisier the estimates, the more.
    fn boldness(&self) -> f32;

    /// Goes back to the root.
    fn rewind(&mut self);

    fn players(&self) -> u8;

    fn mover(&self) -> Player;

    /// The result, if the round is over.
    fn ending(&mut self) -> Option<Shares>;

    /// Tells apart the positions that chance can make of one move.
    fn fingerprint(&self) -> u32;

    /// Plays a move, with `seed` in place of the round's own draws.
    fn play(&mut self, mv: Move, seed: u64, meter: &Meter) -> Result<(), Halt>;

    /// Looks one move ahead.
    fn survey(&mut self, survey: Survey, seed: u64, meter: &Meter) -> Result<Vec<Choice>, Halt>;

    /// The worth of the position just surveyed, whose best guess was `best`. It may play on.
    fn estimate(
        &mut self,
        best: Shares,
        chance: &mut Chance,
        meter: &Meter,
    ) -> Result<Shares, Halt>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Survey {
    /// Every legal move.
    Whole,
    /// Moves that are sure to be worse than another may be left out.
    Enough,
}

/// A move, as it looks before any search.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub mv: Move,
    /// How much of the search it deserves, in proportion to the others. Above 0.
    pub appeal: f32,
    pub guess: Shares,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Open,
    /// What follows depends on a draw, so nothing about it can be proved.
    Chance,
    /// The value is exact, and the round ends within this many further moves.
    EndsIn(u16),
}
