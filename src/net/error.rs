//! Why a session stopped, a peer was dropped or a request came to nothing.
//!
//! The reasons that travel between the ends are plain enums, so that no peer writes their words.

use super::limits::{
    MAX_HOST_MESSAGE_BYTES, MAX_ROUND_MOVES, MAX_WATCHERS, PROTOCOL_VERSION as OUR_VERSION,
};
use super::values::Peer;
use crate::mods::WatchError;
use crate::rules::Fault;
use crate::support::WorkerLost;
use serde::{Deserialize, Serialize};

/// Why a session has stopped for good.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    /// Moves count from 1, and 0 is the start of the round.
    #[error("the two ends reached different states at move {move_number}, so the match stops")]
    DifferentState { move_number: usize },
    #[error(
        "the host speaks version {host_version} of the protocol and you speak {OUR_VERSION}, so \
         you must update Neondrop"
    )]
    YouMustUpdate { host_version: u32 },
    #[error(
        "the host speaks version {host_version} of the protocol and you speak {OUR_VERSION}, so \
         the host must update Neondrop"
    )]
    HostMustUpdate { host_version: u32 },
    #[error(transparent)]
    Refused(JoinRefusal),
    #[error("the host cannot be reached; the invite may have expired, so ask for a new one")]
    Unreachable,
    #[error(transparent)]
    FaultyMod(#[from] Fault),
    #[error("the mod failed at the host's end")]
    ModFailedAtHost,
    #[error("the host dropped you: {0}")]
    Dropped(DropReason),
    #[error("the host was dropped: {0}")]
    HostDropped(DropReason),
    #[error("this seat has been taken over by the same guest in another place")]
    Replaced,
    #[error("a network match needs two to six players, and one seat for each")]
    WrongSeats,
    #[error("the match cannot be played under these rules: {0}")]
    BadRecord(String),
    #[error("the mod is larger than {} MiB, which is too large to send", MAX_HOST_MESSAGE_BYTES >> 20)]
    ModTooLarge,
    #[error("a round over a network can have up to {MAX_ROUND_MOVES} moves")]
    RoundTooLong,
    #[error("you did not host or join this match on this computer")]
    UnknownMatch,
    #[error("this match is already open in another window or terminal")]
    AlreadyOpen,
    #[error("the secret keys of the match cannot be kept: {0}")]
    Secrets(String),
    #[error("{0:?} is not the address of a relay")]
    BadRelay(String),
    #[error("the network cannot be used: {0}")]
    Network(String),
    #[error(transparent)]
    Worker(#[from] WorkerLost),
}

impl From<WatchError> for NetError {
    fn from(error: WatchError) -> Self {
        match error {
            WatchError::Stuck(fault) => Self::FaultyMod(fault),
            WatchError::Lost(lost) => Self::Worker(lost),
        }
    }
}

/// Why the host did not admit a guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum JoinRefusal {
    #[error("the invite is not the one for this match")]
    WrongInvite,
    #[error("the match has no free seat, but you can watch it")]
    NoFreeSeat,
    #[error("the match has {MAX_WATCHERS} watchers already")]
    TooManyWatchers,
    #[error("the host did not let you in")]
    NotAdmitted,
    #[error("the host did not answer")]
    NoAnswer,
}

/// What a peer did that ended their connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum DropReason {
    #[error("a move was illegal")]
    IllegalMove,
    #[error("a move was made out of turn")]
    OutOfTurn,
    #[error("a message was too large")]
    Oversized,
    #[error("a message was malformed")]
    Malformed,
    #[error("a message was not allowed at that point")]
    Unexpected,
    #[error("messages came too often")]
    TooFrequent,
    #[error("a message was never finished")]
    Unfinished,
    #[error("messages were not being read")]
    Stalled,
    #[error("the guest's Neondrop is older, so the guest must update")]
    GuestMustUpdate,
    #[error("the guest's Neondrop is newer, so the host must update")]
    HostMustUpdate,
    #[error("the mod failed at the guest's end")]
    ModFailed,
    #[error("a watcher reached a different state")]
    DifferentState,
}

/// Why a request came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum DeclineReason {
    #[error("the request was declined")]
    By(Peer),
    #[error("that cannot be asked for now")]
    NotNow,
    #[error("the match has moved on")]
    Overtaken,
    #[error("there is no connection to the host")]
    NotConnected,
    #[error("the changed mod is faulty, is too large, or has another number of players")]
    UnfitMod,
}
