//! The small values that commands, events and messages share.

use crate::look::PlayerName;
use crate::rules::Player;
use serde::{Deserialize, Serialize};

/// Counts the `Round` events of one session. A command quotes it to say which match it means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Epoch(pub(super) u64);

/// Counts the times that the host has changed the match by anything but a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimelineId(pub(super) u64);

impl TimelineId {
    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

/// The public key of a peer, which its connection proves that it holds.
pub type PeerKey = [u8; 32];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RequestId(pub(super) u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnockId(pub(super) u64);

/// Where a selector or a steered piece is. Numbers count from 0.
///
/// The offer, the column and the row of one that arrives exist in the rules, and its rotation is
/// below `MAX_ROTATIONS`. The piece need not have that rotation, nor fit there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AimedPlace {
    pub offer: u8,
    pub rotation: u8,
    pub column: u8,
    pub row: Option<u8>,
}

/// Something that all the players must agree to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchRequest {
    /// Takes back the asker's last move, and all that followed it.
    Undo,
    /// Leaves the round at any point for the next one.
    Restart,
    /// Goes on from a round that is over. After the last round of a match it starts a rematch.
    NextRound,
    /// Starts a new match on the same terms, from a round that is over.
    Rematch,
    /// Plays the host's changed mod from the next round on. `NetCommand::OfferMod` asks for it.
    ChangeMod,
}

/// Another end of the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Peer {
    Host,
    /// The guest who plays this side.
    Guest(Player),
    Watcher,
    /// Someone who has not been admitted.
    Stranger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    /// The seat is played at the host's end.
    AtHost,
    /// No guest has taken the seat yet.
    Awaited,
    Connected,
    /// The guest's connection broke, and the seat is kept for them.
    Lost,
    /// The guest quit. They can come back, unless a newcomer takes the seat first.
    Left,
    /// The guest broke the protocol. The seat is open in the same way.
    Dropped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatStatus {
    pub name: PlayerName,
    pub presence: Presence,
}

/// Who is at the match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendance {
    /// In turn order.
    pub seats: Vec<SeatStatus>,
    pub watchers: usize,
}

impl Attendance {
    /// Whether someone is there to play every seat.
    pub fn is_complete(&self) -> bool {
        let is_filled =
            |seat: &SeatStatus| matches!(seat.presence, Presence::AtHost | Presence::Connected);
        self.seats.iter().all(is_filled)
    }
}
