//! The messages that travel between a guest and the host. Each is one JSON value.

use super::error::{DeclineReason, DropReason, JoinRefusal};
use super::invite::InviteSecret;
use super::values::{AimedPlace, Attendance, MatchRequest, Peer, RequestId, TimelineId};
use crate::look::PlayerName;
use crate::mods::Sources;
use crate::play::Record;
use crate::rules::Player;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A move, with its place in the match and the hash of the state after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NumberedMove {
    pub timeline: TimelineId,
    pub index: usize,
    pub text: String,
    pub hash: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NumberedAim {
    pub timeline: TimelineId,
    pub index: usize,
    pub place: AimedPlace,
}

/// The point at which a round is over. A guest reports it, and the host says it back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundEnd {
    pub timeline: TimelineId,
    pub moves: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub secret: Option<InviteSecret>,
    pub name: PlayerName,
    pub watches: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GuestMessage {
    Hello(Hello),
    Move(NumberedMove),
    Aim(NumberedAim),
    Ask { timeline: TimelineId, request: MatchRequest },
    Answer { id: RequestId, accepts: bool },
    Resign { timeline: TimelineId },
    Ended(RoundEnd),
    Differs { move_number: usize },
    ModFailed,
    Leave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostMessage {
    Knocking,
    Welcome { seat: Option<Player> },
    Mod(Sources),
    Round { timeline: TimelineId, record: Record, hash: u64 },
    Move(NumberedMove),
    Aim(NumberedAim),
    Seats(Attendance),
    Asked { id: RequestId, by: Peer, request: MatchRequest },
    Agreed(MatchRequest),
    Declined { request: MatchRequest, reason: DeclineReason },
    Resigned(Player),
    Ended(RoundEnd),
    Differs { move_number: usize },
    Refused(JoinRefusal),
    Dropped(DropReason),
    Replaced,
    ModFailed,
    Leave,
}

/// All who are sent a message share one copy of its bytes.
pub fn encode_message(message: &impl Serialize) -> Arc<[u8]> {
    serde_json::to_vec(message).expect("strings and numbers are JSON").into()
}

pub fn decode_message<Message: DeserializeOwned>(bytes: &[u8]) -> Result<Message, DropReason> {
    serde_json::from_slice(bytes).map_err(|_| DropReason::Malformed)
}
