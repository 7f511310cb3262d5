//! What each end keeps in the folder of secrets, so that it can go on after a kill.
//!
//! The first line says who this end is, and each further line is a move. The host writes every move
//! here before it tells anyone, so a killed host recalls all that a guest has seen, however far behind
//! its save may be. Only a power cut or a full disk can lose the last lines. A guest writes its own
//! moves, in case they never arrive.

use super::error::NetError;
use super::event::NetEvent;
use super::event_queue::EventQueue;
use super::invite::Invite;
use super::message::NumberedMove;
use super::options::GuestRole;
use super::values::{PeerKey, Presence, TimelineId};
use crate::look::PlayerName;
use crate::mods::Sources;
use crate::play::{Record, Seat};
use crate::store::MatchId;
use crate::store::network_secrets::SecretsFile;
use serde::{Deserialize, Serialize};
use std::io;
use std::net::SocketAddr;
use std::path::Path;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JournalHead {
    Host(Box<KeptHost>),
    Guest(Box<KeptGuest>),
}

#[derive(Serialize, Deserialize)]
pub struct KeptHost {
    pub identity: HostIdentity,
    pub seats: Vec<KeptSeat>,
    pub timeline: TimelineId,
    pub record: Record,
    pub sources: Sources,
    /// A changed mod that all have accepted for the next round.
    pub next_sources: Option<Sources>,
}

/// All that the invite depends on.
#[derive(Clone, Serialize, Deserialize)]
pub struct HostIdentity {
    pub secret_key: [u8; 32],
    pub invite: Invite,
    pub sockets: Vec<SocketAddr>,
    pub is_announced: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KeptSeat {
    AtHost(Seat),
    Awaited,
    Taken { key: PeerKey, presence: Presence },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct KeptGuest {
    pub secret_key: [u8; 32],
    pub invite: Invite,
    pub bind: Option<SocketAddr>,
    pub name: PlayerName,
    pub role: GuestRole,
    /// This guest's own moves on the last timeline that it saw.
    pub moves: Vec<NumberedMove>,
}

pub struct Journal {
    id: MatchId,
    file: SecretsFile,
    has_failed: bool,
}

impl Journal {
    /// The id of the end that has this role in the match of `invite`.
    pub fn id_for(invite: &Invite, role: &str) -> MatchId {
        let id = format!("{}-{role}", invite.match_name());
        id.try_into().expect("a match's name and a role are short and plain")
    }

    /// It is `None` while another session has this end of the match open.
    pub fn claim(folder: &Path, id: MatchId) -> Result<Option<Self>, NetError> {
        let file = SecretsFile::claim(folder, &id)
            .map_err(|error| NetError::Secrets(format!("{}: {error}", folder.display())))?;
        Ok(file.map(|file| Self { id, file, has_failed: false }))
    }

    pub fn id(&self) -> &MatchId {
        &self.id
    }

    /// The first line, with the moves of the others added to it.
    pub fn read(&self) -> Result<JournalHead, NetError> {
        let lines = self.file.read_lines().map_err(|error| NetError::Secrets(error.to_string()))?;
        let head = lines.first().and_then(|line| serde_json::from_str(line).ok());
        let damaged = || NetError::Secrets(format!("the file of {} is damaged", self.id));
        let mut head = head.ok_or_else(damaged)?;
        let read_move = |line: &String| serde_json::from_str::<NumberedMove>(line).ok();
        for made in lines[1..].iter().map_while(read_move) {
            match &mut head {
                JournalHead::Host(kept) => {
                    if made.timeline == kept.timeline && made.index == kept.record.moves.len() {
                        kept.record.moves.push(made.text);
                    }
                }
                JournalHead::Guest(kept) => kept.moves.push(made),
            }
        }
        Ok(head)
    }

    /// Writes the journal for the first time in a session, which cannot start if that fails.
    pub fn begin(&self, head: &JournalHead) -> Result<(), NetError> {
        self.file.replace(&line_of(head)).map_err(|error| NetError::Secrets(error.to_string()))
    }

    pub fn rewrite(&mut self, head: &JournalHead, events: &EventQueue) {
        self.report(self.file.replace(&line_of(head)), events);
    }

    pub fn add_move(&mut self, made: &NumberedMove, events: &EventQueue) {
        self.report(self.file.append(&line_of(made)), events);
    }

    pub fn remove(&self) {
        self.file.remove();
    }

    /// A full disk is told once, and does not end the match.
    fn report(&mut self, result: io::Result<()>, events: &EventQueue) {
        if let Err(error) = result
            && !std::mem::replace(&mut self.has_failed, true)
        {
            events.push(NetEvent::NotRemembered(error.to_string()));
        }
    }
}

fn line_of(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("strings and numbers are JSON")
}
