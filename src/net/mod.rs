//! Play over a network. docs/network.md describes the protocol.
//!
//! A [`NetSession`] is one end of a match, and looks the same for a host, a player and a watcher.
//! It keeps the match that the ends agree on, and checks every move with a referee of its own. The
//! front end only mirrors that match: it sends [`NetCommand`]s and reads [`NetEvent`]s.
//!
//! A session has three threads. `transport` runs iroh on one, so a connection stays alive whatever
//! the others do. `host` or `guest` runs on the second, and decides one input at a time. `judge`
//! runs the mod on the third.

mod agreed_match;
mod aim_throttle;
mod allowance;
mod announcement;
mod command;
mod error;
mod event;
mod event_queue;
mod front_end;
#[cfg(any(test, feature = "internals"))]
pub mod fuzzing;
mod guest;
mod host;
mod input;
mod invite;
mod journal;
mod judge;
mod limits;
mod local_games;
mod message;
mod options;
mod role;
mod session;
#[cfg(test)]
mod tests;
mod transport;
mod values;

pub use command::NetCommand;
#[cfg(test)]
use error::DropReason;
pub use error::{DeclineReason, JoinRefusal, NetError};
pub use event::NetEvent;
pub use invite::{Invite, InviteError};
pub use limits::MAX_INVITE_BYTES;
pub use local_games::{LocalGame, LocalGames};
pub use options::{GuestRole, HostOptions, JoinOptions, NetOptions, NetTimeouts};
pub use session::NetSession;
pub use values::{AimedPlace, Attendance, Epoch, KnockId, MatchRequest, Peer, Presence, RequestId};
