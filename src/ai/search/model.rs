//! What the search needs to know of a game.
//!
//! A model holds one current position. The search rewinds it to the root, plays a line of moves on
//! it, and asks it to rate the moves at the end of that line. The search never undoes a move.

use crate::ai::interruption::Interruption;
use crate::ai::limits::SearchUsage;
use crate::ai::shares::Shares;
use crate::rules::{Chance, Move, Player};

/// A game that can be played forward from one position, the root, again and again.
pub trait GameModel {
    /// How eagerly the search should try other moves than the best. Noisier estimates need more.
    fn exploration(&self) -> f32;

    /// Goes back to the root.
    fn rewind(&mut self);

    fn are_partners(&self, one: Player, other: Player) -> bool;

    /// Where there are two sides, a player of the other one, and the shares if that side wins.
    fn only_rival(&self, player: Player) -> Option<(Player, Shares)>;

    fn mover(&self) -> Player;

    /// The result, if the round is over.
    fn ending(&mut self) -> Option<Shares>;

    /// Tells apart the positions that chance can make of one move.
    fn fingerprint(&self) -> u32;

    /// Plays a move, with `seed` in place of the round's own random numbers.
    fn play(&mut self, mv: Move, seed: u64, usage: &SearchUsage) -> Result<(), Interruption>;

    /// Rates the moves of the current position by looking one move ahead.
    fn rate_moves(
        &mut self,
        listing: MoveListing,
        seed: u64,
        usage: &SearchUsage,
    ) -> Result<Vec<RatedMove>, Interruption>;

    /// The value of the position whose moves were just rated, where the best guess was `best`. The
    /// model may play further moves to find it.
    fn estimate(
        &mut self,
        best: Shares,
        chance: &mut Chance,
        usage: &SearchUsage,
    ) -> Result<Shares, Interruption>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveListing {
    /// Every legal move.
    All,
    /// Moves that are sure to be worse than another may be left out.
    Relevant,
}

/// A move, as it looks before any search.
#[derive(Clone, Copy, Debug)]
pub struct RatedMove {
    pub mv: Move,
    /// How much of the search it deserves, in proportion to the others. It is above 0.
    pub prior: f32,
    pub guess: Shares,
    pub certainty: Certainty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// The value is an estimate, which more search may prove.
    Unproved,
    /// What follows depends on chance, so nothing about it can be proved.
    Chance,
    /// The value is exact, and the round ends within this many further moves.
    EndsIn(u16),
}
