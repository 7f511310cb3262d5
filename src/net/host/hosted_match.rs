//! The match as its host keeps it. Each change is in the journal before its method returns.

use super::roster::Roster;
use crate::look::PlayerName;
use crate::mods::Sources;
use crate::net::agreed_match::AgreedMatch;
use crate::net::announcement::Announcement;
use crate::net::error::NetError;
use crate::net::event_queue::EventQueue;
use crate::net::journal::{HostIdentity, Journal, JournalHead, KeptHost};
use crate::net::limits::MAX_HOST_MESSAGE_BYTES;
use crate::net::message::{HostMessage, NumberedMove, encode_message};
use crate::net::values::{Attendance, Peer, PeerKey, Presence, SeatStatus, TimelineId};
use crate::play::Record;
use crate::rules::Player;
use std::sync::Arc;

/// A match that can be hosted, with its mod ready to be sent.
pub struct HostableMatch {
    agreed: AgreedMatch,
    mod_message: Arc<[u8]>,
}

impl HostableMatch {
    pub fn load(
        sources: Arc<Sources>,
        timeline: TimelineId,
        record: Record,
        seats: usize,
        events: &Arc<EventQueue>,
    ) -> Result<Self, NetError> {
        let mod_message = encode_message(&HostMessage::Mod(Sources::clone(&sources)));
        if mod_message.len() > MAX_HOST_MESSAGE_BYTES {
            return Err(NetError::ModTooLarge);
        }
        let agreed = AgreedMatch::load(sources, timeline, record, events)?;
        if usize::from(agreed.players()) != seats {
            return Err(NetError::WrongSeats);
        }
        Ok(Self { agreed, mod_message })
    }
}

pub struct HostedMatch {
    current: HostableMatch,
    /// A changed mod that all have accepted for the next round.
    next_sources: Option<Arc<Sources>>,
    roster: Roster,
    identity: HostIdentity,
    journal: Journal,
    events: Arc<EventQueue>,
}

impl HostedMatch {
    pub fn begin(
        current: HostableMatch,
        next_sources: Option<Arc<Sources>>,
        roster: Roster,
        identity: HostIdentity,
        journal: Journal,
        events: Arc<EventQueue>,
    ) -> Result<Self, NetError> {
        let hosted = Self { current, next_sources, roster, identity, journal, events };
        hosted.journal.begin(&hosted.journal_head())?;
        Ok(hosted)
    }

    pub fn agreed(&self) -> &AgreedMatch {
        &self.current.agreed
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn identity(&self) -> &HostIdentity {
        &self.identity
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn mod_message(&self) -> &Arc<[u8]> {
        &self.current.mod_message
    }

    pub fn round_message(&self) -> HostMessage {
        let agreed = self.agreed();
        let record = agreed.record().clone();
        HostMessage::Round { timeline: agreed.timeline(), record, hash: agreed.hash() }
    }

    pub fn attendance(&self, watchers: usize) -> Attendance {
        let status = |player| SeatStatus {
            name: self.agreed().name_of(player),
            presence: self.roster.presence(player),
        };
        Attendance { seats: Player::all(self.agreed().players()).map(status).collect(), watchers }
    }

    pub fn announcement(&self) -> Announcement {
        let own_seat = self.roster.players_of(Peer::Host).first().copied();
        let host_name = own_seat.map(|player| self.agreed().name_of(player)).unwrap_or_default();
        let free_seats = self.roster.free_seats().count() as u8;
        Announcement::new(self.agreed().sources().name(), host_name, free_seats)
    }

    /// Lets `make` try a move, and keeps the one that it gives.
    pub fn play(
        &mut self,
        make: impl FnOnce(&mut AgreedMatch) -> Result<Option<NumberedMove>, NetError>,
    ) -> Result<Option<NumberedMove>, NetError> {
        let made = make(&mut self.current.agreed)?;
        if let Some(made) = &made {
            self.journal.add_move(made, &self.events);
        }
        Ok(made)
    }

    /// Goes to another record, on a new timeline.
    pub fn change_to(&mut self, record: Record) -> Result<(), NetError> {
        let timeline = self.agreed().timeline().next();
        self.current.agreed.replace(timeline, record)?;
        self.remember();
        Ok(())
    }

    /// Starts the next round or a rematch, and says whether the mod has changed with it.
    pub fn go_on(&mut self, is_rematch: bool) -> Result<bool, NetError> {
        let record = self.agreed().following_record(is_rematch)?;
        let Some(sources) = self.next_sources.take() else {
            self.change_to(record)?;
            return Ok(false);
        };
        self.current = self.under_mod(sources, record)?;
        self.remember();
        Ok(true)
    }

    /// Whether a round of this match could be started under other rules.
    pub fn could_play(&self, sources: &Arc<Sources>) -> bool {
        self.under_mod(Arc::clone(sources), Record::default()).is_ok()
    }

    pub fn set_next_mod(&mut self, sources: Arc<Sources>) {
        self.next_sources = Some(sources);
        self.remember();
    }

    /// Gives a guest a seat, and says whether that changed its name.
    pub fn seat_guest(&mut self, player: Player, key: PeerKey, name: PlayerName) -> bool {
        let is_newcomer = self.roster.seat_of(key) != Some(player);
        let takes_over = is_newcomer && self.roster.presence(player) != Presence::Awaited;
        let is_renamed = (takes_over || !name.is_empty()) && name != self.agreed().name_of(player);
        let was_kept = self.roster.presence(player) == Presence::Lost;
        if is_renamed {
            self.current.agreed.rename(player, name);
        }
        self.roster.give(player, key);
        if is_renamed || !was_kept {
            self.remember();
        }
        is_renamed
    }

    pub fn set_presence(&mut self, player: Player, presence: Presence) {
        self.roster.set_presence(player, presence);
        // A resumed match takes every guest for lost anyway.
        if presence != Presence::Lost {
            self.remember();
        }
    }

    fn under_mod(&self, sources: Arc<Sources>, record: Record) -> Result<HostableMatch, NetError> {
        let timeline = self.agreed().timeline().next();
        HostableMatch::load(sources, timeline, record, self.roster.kept().len(), &self.events)
    }

    fn remember(&mut self) {
        self.journal.rewrite(&self.journal_head(), &self.events);
    }

    fn journal_head(&self) -> JournalHead {
        JournalHead::Host(Box::new(KeptHost {
            identity: self.identity.clone(),
            seats: self.roster.kept().to_vec(),
            timeline: self.agreed().timeline(),
            record: self.agreed().record().clone(),
            sources: Sources::clone(self.agreed().sources()),
            next_sources: self.next_sources.as_deref().cloned(),
        }))
    }
}
