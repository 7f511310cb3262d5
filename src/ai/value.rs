//! What a position or a move is worth, and whether that is known or guessed.
//!
//! A [`Value`] always holds each player's expected share of the round. It holds a [`Proof`] as well
//! when the solver, or a tree search that reached every ending, is certain of the result.

use super::search::TreeNode;
use super::shares::{Shares, below_half};
use crate::rules::{Move, Player, Ruleset};

/// How a round ends when everyone plays their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The player wins whatever the others do. `moves` counts everyone's moves, and is 0 once the
    /// round is over.
    Win {
        player: Player,
        moves: u32,
    },
    Draw,
}

impl Proof {
    /// How good this is for one of two players: above 0 for a win, and the higher the sooner.
    pub fn merit(self, player: Player) -> i64 {
        match self {
            Self::Win { player: winner, moves } => {
                let speed = i64::from(u32::MAX - moves) + 1;
                if winner == player { speed } else { -speed }
            }
            Self::Draw => 0,
        }
    }
}

/// What a position or a move is worth to each player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value {
    pub(super) shares: Shares,
    /// `None` when the value is only an estimate.
    pub proof: Option<Proof>,
}

impl Value {
    pub(super) fn proved(proof: Proof, rules: &Ruleset) -> Self {
        let shares = match proof {
            Proof::Win { player, .. } => Shares::of(Some(player), &rules.teams),
            Proof::Draw if rules.players == 1 => Shares::NONE,
            Proof::Draw => Shares::of(None, &rules.teams),
        };
        Self { shares, proof: Some(proof) }
    }

    /// What the solver has proved, which is always of two players.
    pub(super) fn solved(proof: Proof) -> Self {
        let shares = match proof {
            Proof::Win { player, .. } => Shares::won(player),
            Proof::Draw => Shares::even(2),
        };
        Self { shares, proof: Some(proof) }
    }

    /// The value of a move that the tree search has rated. In a solo round it knows only how much
    /// a move gains or loses, so that is applied to the `headroom` of the board.
    pub(super) fn searched(node: &TreeNode, rules: &Ruleset, headroom: f32) -> Self {
        let players = rules.players;
        let shares = node.value;
        let own = shares[Player::FIRST];
        let win = |player, further| Proof::Win { player, moves: u32::from(further) + 1 };
        let even = Player::all(players).all(|player| (shares[player] - own).abs() < 1e-6);
        match (node.ends_in(), shares.winner()) {
            (Some(further), Some(player)) => Self::proved(win(player, further), rules),
            (Some(further), _) if players == 1 && own > 0.5 => {
                Self::proved(win(Player::FIRST, further), rules)
            }
            _ if players == 1 => Self::alone(own, headroom),
            (Some(_), None) if even => Self::proved(Proof::Draw, rules),
            _ => Self { shares, proof: None },
        }
    }

    /// The value of a move that the planner expects to gain this much.
    pub(super) fn planned(gain: f32, headroom: f32) -> Self {
        Self::alone(below_half(gain), headroom)
    }

    /// `share` is a quarter for a move that neither gains nor loses.
    fn alone(share: f32, headroom: f32) -> Self {
        let factor = (4.0 * share).min(1.0 + (1.0 - headroom) * share);
        Self { shares: Shares::alone(headroom * factor), proof: None }
    }

    /// This position's value as that of the move that led to it.
    pub(super) fn a_move_earlier(mut self) -> Self {
        if let Some(Proof::Win { moves, .. }) = &mut self.proof {
            *moves += 1;
        }
        self
    }

    /// How well a player stands, from 0 to 1. The shares of the teams add up to 1. In a solo round
    /// the share tells how healthy the board is.
    pub fn share(&self, player: Player) -> f32 {
        self.shares[player]
    }
}

/// Every legal move with its value, the best first. A move's "wins in N" counts the move itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    pub(super) moves: Vec<(Move, Value)>,
    /// Whether the solver has found the first move to be the best.
    pub(super) solved: bool,
}

impl Assessment {
    /// The move to give as a hint.
    pub fn best(&self) -> Move {
        self.moves[0].0
    }

    /// The value of the position, which is that of its best move. A move that is proved to draw
    /// proves nothing of the position while another might yet win.
    pub fn value(&self) -> Value {
        let (_, best) = self.moves[0];
        let has_unproved_move =
            !self.solved && self.moves.iter().any(|(_, value)| value.proof.is_none());
        if best.proof == Some(Proof::Draw) && has_unproved_move {
            return Value { proof: None, ..best };
        }
        best
    }

    pub fn moves(&self) -> &[(Move, Value)] {
        &self.moves
    }
}
