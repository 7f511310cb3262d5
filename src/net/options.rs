//! What a session is started with.

use super::invite::Invite;
use crate::look::PlayerName;
use crate::mods::Sources;
use crate::play::{Record, Seat};
use crate::store::RelayChoice;
use serde::{Deserialize, Serialize};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// How this end reaches the network.
#[derive(Clone, Debug)]
pub struct NetOptions {
    pub relay: RelayChoice,
    /// The only address to use. With one, a hosted game is not announced on the local network.
    pub bind: Option<SocketAddr>,
    /// The user's folder of secrets, which is `Folders::network`.
    pub secrets: PathBuf,
    pub timeouts: NetTimeouts,
}

#[derive(Clone, Copy, Debug)]
pub struct NetTimeouts {
    /// A connection that has been silent for so long is lost.
    pub silence: Duration,
    /// How long a new guest tries to reach the host.
    pub reach: Duration,
    /// How long a guest may take to say hello, or to finish a message that it has begun.
    pub guest_message: Duration,
    /// How long the host may take to finish a message, which can hold a whole mod.
    pub host_message: Duration,
    /// How long the host has to answer a knock.
    pub knock: Duration,
}

impl Default for NetTimeouts {
    fn default() -> Self {
        Self {
            silence: Duration::from_secs(6),
            reach: Duration::from_secs(12),
            guest_message: Duration::from_secs(10),
            host_message: Duration::from_secs(60),
            knock: Duration::from_secs(60),
        }
    }
}

#[derive(Clone, Debug)]
pub struct HostOptions {
    pub net: NetOptions,
    /// The mod, with the values of its options.
    pub sources: Arc<Sources>,
    /// The match, which may have begun. Its names are those of the host's own seats.
    pub record: Record,
    /// One for each player. Guests take those that are `Seat::Remote`, in order.
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug)]
pub struct JoinOptions {
    pub net: NetOptions,
    /// One that the host sent, or that of a `LocalGame`.
    pub invite: Invite,
    /// An empty name leaves the seat's name as it is.
    pub name: PlayerName,
    pub role: GuestRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GuestRole {
    /// Takes one seat, which a person or the computer plays at this end.
    Plays(Seat),
    Watches,
}
