//! What a position or a move is worth, and whether that is known or guessed.

use crate::rules::{MAX_PLAYERS, Move, Player};

/// How a round ends when everyone plays their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Whatever the others do. `moves` counts everyone's, and is 0 once the round is over.
    Win {
        player: Player,
        moves: u32,
    },
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value {
    pub(super) shares: [f32; MAX_PLAYERS as usize],
    /// Without one, the value is an estimate.
    pub proof: Option<Proof>,
}

impl Value {
    pub(super) fn proved(proof: Proof, players: u8) -> Self {
        let mut shares = [0.0; MAX_PLAYERS as usize];
        match proof {
            Proof::Win { player, .. } => shares[player.index()] = 1.0,
            Proof::Draw => shares[..players.into()].fill(1.0 / f32::from(players)),
        }
        Self { shares, proof: Some(proof) }
    }

    /// How well a player stands, from 0 to 1. With rivals the shares add up to 1; alone, it tells
    /// how healthy the board is.
    pub fn share(&self, player: Player) -> f32 {
        self.shares[player.index()]
    }
}

/// Every legal move with its value, the best first. A move's "wins in N" counts the move itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    pub(super) moves: Vec<(Move, Value)>,
}

impl Assessment {
    /// The hint.
    pub fn best(&self) -> Move {
        self.moves[0].0
    }

    /// The position's, which is that of its best move.
    pub fn value(&self) -> Value {
        self.moves[0].1
    }

    pub fn moves(&self) -> &[(Move, Value)] {
        &self.moves
    }

    pub fn value_of(&self, mv: Move) -> Option<Value> {
        self.moves.iter().find(|(known, _)| *known == mv).map(|&(_, value)| value)
    }
}
