//! What a session tells its front end.

use super::error::{DeclineReason, DropReason, NetError};
use super::invite::Invite;
use super::values::{AimedPlace, Attendance, Epoch, KnockId, MatchRequest, Peer, RequestId};
use crate::look::PlayerName;
use crate::mods::Sources;
use crate::play::{Record, Seat};
use crate::rules::Player;
use crate::store::MatchId;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum NetEvent {
    /// This is the first event, unless the session stops at once. Saves of the match should hold
    /// the id, which `NetSession::resume` takes.
    Opened {
        match_id: MatchId,
        invite: Invite,
        is_host: bool,
    },
    /// Replaces the whole match. The session has played the record through, so it is sound.
    Round {
        epoch: Epoch,
        /// The mod with its options, in the first `Round` and whenever it changes. At a guest it
        /// is a stranger's, and so are the names of its files.
        sources: Option<Arc<Sources>>,
        record: Record,
        /// As seen from this end: `Seat::Remote` for each that is played elsewhere.
        seats: Vec<Seat>,
        /// Whether it only brings the match up to date, so that every move made at this end stands.
        takes_nothing_back: bool,
    },
    /// A move was made elsewhere, after `index` others. It is legal.
    Moved {
        epoch: Epoch,
        index: usize,
        text: String,
    },
    /// Where the player to move is aiming, after `index` moves. Some of these are left out.
    Aimed {
        epoch: Epoch,
        index: usize,
        place: AimedPlace,
    },
    /// Who is there. It comes after the first `Round`, and whenever it changes.
    Seats(Attendance),
    /// Another player asks, and a person at this end should answer. The question stands until an
    /// `Agreed` or a `Declined` of the same request, or until the host's connection is lost.
    Asked {
        id: RequestId,
        by: Peer,
        request: MatchRequest,
    },
    /// All have accepted. A `Round` follows, except for a changed mod, which waits for the next.
    Agreed(MatchRequest),
    Declined {
        request: MatchRequest,
        reason: DeclineReason,
    },
    /// The round is over, and the other players have it too. Only now can this end close without
    /// leaving one of them waiting for a last move.
    EndConfirmed,
    /// It follows the `Round` whose record has the resignation.
    Resigned(Player),
    /// Someone who found the game on the local network asks the host to be let in.
    Knock {
        id: KnockId,
        name: PlayerName,
        watches: bool,
    },
    /// That knock no longer needs an answer.
    KnockEnded(KnockId),
    /// This guest has knocked, and the host is being asked.
    Knocking,
    /// A guest has taken a seat for the first time.
    Joined(Player),
    /// The guest's end keeps trying to connect again.
    ConnectionLost(Peer),
    Reconnected(Peer),
    /// A peer quit on purpose. They may come back, so the session goes on.
    Left(Peer),
    /// The host has cut off a peer, and the match goes on.
    PeerDropped {
        peer: Peer,
        reason: DropReason,
    },
    /// The folder of secrets could not be written to, for this reason. Play goes on, but a resumed
    /// match may lack its last moves.
    NotRemembered(String),
    /// This is the last event. The match stands as the earlier ones left it.
    Stopped(NetError),
}
