//! The limits of network play. docs/network.md states each of them.

use crate::play::Record;
use std::time::Duration;

/// Two ends play together only if theirs are equal.
pub const PROTOCOL_VERSION: u32 = 1;

pub const MAX_GUEST_MESSAGE_BYTES: usize = 4 << 10;
/// The largest of a host's messages holds the mod.
pub const MAX_HOST_MESSAGE_BYTES: usize = 8 << 20;
/// How much may wait to be sent to one peer.
pub const MAX_BACKLOG_BYTES: usize = 12 << 20;
/// A peer who has more than this waiting is not told where others are aiming.
pub const MAX_BACKLOG_FOR_AIMS_BYTES: usize = 4 << 10;
/// How many of a peer's messages are read before the first of them has been handled.
pub const MAX_UNHANDLED_MESSAGES: usize = 4;

/// How many messages a guest may send, apart from legal moves.
pub const GUEST_MESSAGES_PER_SECOND: u32 = 100;
/// The host passes on what all the others say.
pub const HOST_MESSAGES_PER_SECOND: u32 = 1000;
/// A peer may save up the messages of so many seconds, and send them at once.
pub const BURST_SECONDS: u32 = 5;
/// The least time between two reports of where a player is aiming.
pub const AIM_INTERVAL: Duration = Duration::from_millis(30);

pub const MAX_WATCHERS: usize = 32;
pub const MAX_KNOCKS: usize = 4;
/// This counts those who have not yet said who they are.
pub const MAX_CONNECTIONS: usize = 64;
/// A save holds no more than this.
pub const MAX_ROUND_MOVES: usize = Record::MAX_MOVES;

pub const MAX_INVITE_BYTES: usize = 1000;
pub const MAX_INVITE_ADDRESSES: usize = 6;
pub const MAX_LOCAL_GAMES: usize = 64;

/// How long a closing connection may take to deliver its last messages.
pub const FLUSH_TIME: Duration = Duration::from_millis(600);
pub const CLOSE_TIME: Duration = Duration::from_secs(1);
