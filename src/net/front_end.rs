//! Keeps the front end's copy of the match equal to the agreed one.
//!
//! A command and a `Round` can pass each other on their way. If that `Round` only refreshed the
//! match, as for a new name, a move in the command still stands, and a further `Round` restores it
//! to the front end. If it changed the match, the command is too late and is ignored.

use super::agreed_match::AgreedMatch;
use super::error::NetError;
use super::event::NetEvent;
use super::event_queue::EventQueue;
use super::message::{NumberedAim, NumberedMove};
use super::values::{Attendance, Epoch, Peer, Presence, TimelineId};
use crate::mods::Sources;
use crate::play::Seat;
use crate::rules::{MAX_PLAYERS, Player};
use std::sync::Arc;

pub struct FrontEnd {
    events: Arc<EventQueue>,
    /// As seen from this end.
    seats: Vec<Seat>,
    epoch: Epoch,
    /// A command with an earlier epoch is about a match that no longer stands.
    oldest_valid: Epoch,
    timeline: Option<TimelineId>,
    sources: Option<Arc<Sources>>,
    attendance: Attendance,
}

impl FrontEnd {
    pub fn new(events: Arc<EventQueue>) -> Self {
        Self {
            events,
            seats: Vec::new(),
            epoch: Epoch::default(),
            oldest_valid: Epoch::default(),
            timeline: None,
            sources: None,
            attendance: Attendance::default(),
        }
    }

    pub fn events(&self) -> &Arc<EventQueue> {
        &self.events
    }

    pub fn tell(&self, event: NetEvent) {
        self.events.push(event);
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn set_seats(&mut self, seats: Vec<Seat>) {
        self.seats = seats;
    }

    pub fn plays(&self, player: Player) -> bool {
        self.seats.get(player.index()).is_some_and(|seat| *seat != Seat::Remote)
    }

    pub fn has_person(&self) -> bool {
        self.seats.contains(&Seat::Human)
    }

    pub fn is_to_move(&self, agreed: &AgreedMatch) -> bool {
        agreed.to_move().is_some_and(|player| self.plays(player))
    }

    pub fn is_valid(&self, epoch: Epoch) -> bool {
        (self.oldest_valid..=self.epoch).contains(&epoch)
    }

    pub fn has_mod_of(&self, agreed: &AgreedMatch) -> bool {
        self.sources.as_ref() == Some(agreed.sources())
    }

    /// Has the next `Round` replace what the front end shows, even on the same timeline.
    pub fn forget_timeline(&mut self) {
        self.timeline = None;
    }

    pub fn show_round(&mut self, agreed: &AgreedMatch) {
        self.epoch.0 += 1;
        let is_same_timeline = self.timeline.replace(agreed.timeline()) == Some(agreed.timeline());
        if !is_same_timeline {
            self.oldest_valid = self.epoch;
        }
        let is_new_mod = !self.has_mod_of(agreed);
        self.sources = Some(Arc::clone(agreed.sources()));
        self.tell(NetEvent::Round {
            epoch: self.epoch,
            sources: is_new_mod.then(|| Arc::clone(agreed.sources())),
            record: agreed.record().clone(),
            seats: self.seats.clone(),
            takes_nothing_back: is_same_timeline,
        });
    }

    pub fn show_move(&self, made: &NumberedMove) {
        self.tell(NetEvent::Moved {
            epoch: self.epoch,
            index: made.index,
            text: made.text.clone(),
        });
    }

    pub fn show_aim(&self, aim: NumberedAim) {
        self.tell(NetEvent::Aimed { epoch: self.epoch, index: aim.index, place: aim.place });
    }

    /// Tells who is there, after telling of each other guest who has come or gone.
    pub fn show_attendance(&mut self, attendance: Attendance) {
        if attendance == self.attendance {
            return;
        }
        let changes = self.attendance.seats.iter().zip(&attendance.seats);
        for (player, (before, now)) in Player::all(MAX_PLAYERS).zip(changes) {
            if before.presence == now.presence || self.plays(player) {
                continue;
            }
            let peer = Peer::Guest(player);
            match (before.presence, now.presence) {
                (Presence::Awaited, Presence::Connected) => self.tell(NetEvent::Joined(player)),
                (_, Presence::Connected) => self.tell(NetEvent::Reconnected(peer)),
                (_, Presence::Lost) => self.tell(NetEvent::ConnectionLost(peer)),
                (_, Presence::Left) => self.tell(NetEvent::Left(peer)),
                // The host alone knows why a guest was dropped, and tells that itself.
                (_, Presence::Dropped | Presence::AtHost | Presence::Awaited) => {}
            }
        }
        self.attendance = attendance.clone();
        self.tell(NetEvent::Seats(attendance));
    }

    /// Makes a move that the front end reports, if it can stand.
    pub fn take_move(
        &mut self,
        agreed: &mut AgreedMatch,
        epoch: Epoch,
        index: usize,
        text: String,
    ) -> Result<Option<NumberedMove>, NetError> {
        if !self.is_valid(epoch) {
            return Ok(None);
        }
        let is_in_turn = index == agreed.played() && self.is_to_move(agreed);
        let made = if is_in_turn { agreed.play(text)? } else { None };
        if made.is_none() {
            // The front end must drop this move, and any others that were built on it.
            self.forget_timeline();
        }
        if made.is_none() || epoch != self.epoch {
            self.show_round(agreed);
        }
        Ok(made)
    }
}
