//! Decides what each command and each of the host's messages means to a guest.
//!
//! A guest makes its own moves at once, without waiting for the host. It keeps them, and sends them
//! again whenever a `Round` of the same timeline lacks them.

use super::connection::HostConnection;
use super::joined_match::JoinedMatch;
use super::memory::GuestMemory;
use crate::net::aim_throttle::AimThrottle;
use crate::net::command::NetCommand;
use crate::net::error::{DeclineReason, DropReason, NetError};
use crate::net::event::NetEvent;
use crate::net::front_end::FrontEnd;
use crate::net::journal::{Journal, KeptGuest};
use crate::net::limits::PROTOCOL_VERSION;
use crate::net::message::{GuestMessage, HostMessage, NumberedMove, RoundEnd, decode_message};
use crate::net::options::{GuestRole, JoinOptions, NetOptions, NetTimeouts};
use crate::net::role::{SessionContext, SessionRole};
use crate::net::transport::{LinkEnd, LinkEvent};
use crate::net::values::{MatchRequest, Peer, TimelineId};
use crate::play::{Record, Seat};
use crate::rules::Player;
use std::time::Instant;

const UNEXPECTED: NetError = NetError::HostDropped(DropReason::Unexpected);
const MALFORMED: NetError = NetError::HostDropped(DropReason::Malformed);

pub struct Guest {
    connection: HostConnection,
    memory: GuestMemory,
    joined: JoinedMatch,
    front: FrontEnd,
    stage: GuestStage,
    seat: Option<Player>,
    /// The first `Round` must have come by then. After it, a guest tries for as long as it runs.
    deadline: Option<Instant>,
    timeouts: NetTimeouts,
    aims: AimThrottle,
    /// The timeline on which this guest has resigned, in case that never arrives.
    resigned_on: Option<TimelineId>,
    /// The end of a round that has been reported over the present connection.
    reported_end: Option<RoundEnd>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum GuestStage {
    Outside,
    Knocking,
    /// The host has admitted this guest, and the match is on its way.
    Welcomed,
    Playing,
}

impl Guest {
    pub fn join(options: JoinOptions, context: SessionContext) -> Result<Self, NetError> {
        let net = options.net.clone();
        Self::start(GuestMemory::for_join(options)?, &net, context)
    }

    pub fn resume(
        kept: KeptGuest,
        journal: Journal,
        net: &NetOptions,
        context: SessionContext,
    ) -> Result<Self, NetError> {
        Self::start(GuestMemory::resumed(kept, journal)?, net, context)
    }

    fn start(
        memory: GuestMemory,
        net: &NetOptions,
        context: SessionContext,
    ) -> Result<Self, NetError> {
        let connection = HostConnection::open(memory.kept(), net, context.link_listener())
            .inspect_err(|_| memory.discard_if_new())?;
        let front = FrontEnd::new(context.events);
        let invite = memory.kept().invite.clone();
        front.tell(NetEvent::Opened { match_id: memory.match_id(), invite, is_host: false });
        Ok(Self {
            connection,
            memory,
            joined: JoinedMatch::default(),
            front,
            stage: GuestStage::Outside,
            seat: None,
            deadline: Some(Instant::now() + net.timeouts.reach),
            timeouts: net.timeouts,
            aims: AimThrottle::default(),
            resigned_on: None,
            reported_end: None,
        })
    }

    fn receive(&mut self, message: HostMessage) -> Result<(), NetError> {
        use GuestStage::{Knocking, Outside, Playing, Welcomed};
        match (self.stage, message) {
            (_, HostMessage::Refused(refusal)) => return Err(NetError::Refused(refusal)),
            // A poor connection can cause these, so they are worth another try.
            (Playing, HostMessage::Dropped(DropReason::Stalled | DropReason::Unfinished)) => {
                self.lose_host(NetEvent::ConnectionLost(Peer::Host));
            }
            (_, HostMessage::Dropped(reason)) => return Err(NetError::Dropped(reason)),
            (_, HostMessage::Replaced) => return Err(NetError::Replaced),
            (_, HostMessage::ModFailed) => return Err(NetError::ModFailedAtHost),
            (_, HostMessage::Leave) => self.lose_host(NetEvent::Left(Peer::Host)),
            (Outside, HostMessage::Knocking) => {
                self.stage = Knocking;
                self.deadline = self.deadline.map(|deadline| deadline + self.timeouts.knock);
                self.front.tell(NetEvent::Knocking);
            }
            (Outside | Knocking, HostMessage::Welcome { seat }) => {
                self.stage = Welcomed;
                self.seat = seat;
                self.deadline = self.deadline.map(|_| Instant::now() + self.timeouts.host_message);
            }
            (Welcomed | Playing, HostMessage::Mod(sources)) => self.joined.receive_mod(sources),
            (Welcomed | Playing, HostMessage::Round { timeline, record, hash }) => {
                self.receive_round(timeline, record, hash)?;
            }
            (Playing, message) => self.receive_in_play(message)?,
            _ => return Err(UNEXPECTED),
        }
        Ok(())
    }

    fn receive_in_play(&mut self, message: HostMessage) -> Result<(), NetError> {
        let agreed = self.joined.agreed.as_ref().ok_or(UNEXPECTED)?;
        let is_in_match =
            |peer| !matches!(peer, Peer::Guest(player) if player.number() > agreed.players());
        match message {
            HostMessage::Move(_) if self.front.is_to_move(agreed) => {
                return Err(NetError::HostDropped(DropReason::OutOfTurn));
            }
            HostMessage::Move(sent) => self.receive_move(&sent)?,
            HostMessage::Aim(aim) => {
                if agreed.fits_aim(aim) && !self.front.is_to_move(agreed) {
                    self.front.show_aim(aim);
                }
            }
            HostMessage::Seats(attendance)
                if attendance.seats.len() != usize::from(agreed.players()) =>
            {
                return Err(MALFORMED);
            }
            HostMessage::Seats(attendance) => self.front.show_attendance(attendance),
            HostMessage::Asked { by: peer, .. }
            | HostMessage::Declined { reason: DeclineReason::By(peer), .. }
                if !is_in_match(peer) =>
            {
                return Err(MALFORMED);
            }
            HostMessage::Asked { id, by, request } if self.front.has_person() => {
                self.front.tell(NetEvent::Asked { id, by, request });
            }
            HostMessage::Asked { id, .. } => {
                self.connection.send(&GuestMessage::Answer { id, accepts: true });
            }
            HostMessage::Agreed(request) => self.front.tell(NetEvent::Agreed(request)),
            HostMessage::Declined { request, reason } => {
                self.front.tell(NetEvent::Declined { request, reason });
            }
            HostMessage::Resigned(player) if agreed.record().resigned == Some(player) => {
                self.front.tell(NetEvent::Resigned(player));
            }
            HostMessage::Ended(end) => {
                if agreed.end() == Some(end) {
                    self.front.tell(NetEvent::EndConfirmed);
                }
            }
            HostMessage::Differs { move_number } => {
                return Err(NetError::DifferentState { move_number });
            }
            _ => return Err(UNEXPECTED),
        }
        Ok(())
    }

    fn receive_move(&mut self, sent: &NumberedMove) -> Result<(), NetError> {
        let made = self.joined.receive_move(sent)?;
        self.front.show_move(&made);
        self.connection.note_legal_move();
        if made.hash != sent.hash {
            return Err(NetError::DifferentState { move_number: made.index + 1 });
        }
        Ok(())
    }

    fn receive_round(
        &mut self,
        timeline: TimelineId,
        record: Record,
        hash: u64,
    ) -> Result<(), NetError> {
        let shown =
            self.joined.agreed.as_ref().map(|agreed| (agreed.timeline(), agreed.record().clone()));
        let agreed = self.joined.receive_round(timeline, record, hash, self.front.events())?;
        let seats = seats_seen(self.memory.kept().role, self.seat, agreed.players())?;
        let has_same_seats = seats == self.front.seats();
        self.front.set_seats(seats);
        while self.front.is_to_move(agreed)
            && let Some(own) = self.memory.own_move(timeline, agreed.played())
            && let Some(made) = agreed.play(own.text.clone())?
        {
            self.connection.send(&GuestMessage::Move(made));
        }
        self.memory.keep_only(timeline, agreed.played(), self.front.events());
        if self.resigned_on == Some(timeline) {
            self.connection.send(&GuestMessage::Resign { timeline });
        }
        if self.stage != GuestStage::Playing && shown.is_some() {
            self.front.tell(NetEvent::Reconnected(Peer::Host));
        }
        // After a power cut, the host can recall fewer moves than were shown here.
        if shown.as_ref().is_some_and(|(_, old)| !agreed.record().moves.starts_with(&old.moves)) {
            self.front.forget_timeline();
        }
        // A player who has missed nothing keeps the piece that they have in hand.
        let is_shown =
            shown.is_some_and(|(on, record)| on == timeline && record == *agreed.record());
        if !is_shown || !has_same_seats || !self.front.has_mod_of(agreed) {
            self.front.show_round(agreed);
        }
        self.stage = GuestStage::Playing;
        self.deadline = None;
        Ok(())
    }

    fn lose_host(&mut self, news: NetEvent) {
        if self.stage == GuestStage::Playing {
            self.front.tell(news);
        }
        self.stage = GuestStage::Outside;
        self.reported_end = None;
        self.connection.redial();
    }

    /// The host would drop a guest who spoke before its `Round`.
    fn send_if_playing(&self, message: &GuestMessage) {
        if self.stage == GuestStage::Playing && self.seat.is_some() {
            self.connection.send(message);
        }
    }

    fn ask(&self, timeline: TimelineId, request: MatchRequest) {
        let reason = if self.seat.is_none() {
            DeclineReason::NotNow
        } else if self.stage != GuestStage::Playing {
            DeclineReason::NotConnected
        } else {
            return self.connection.send(&GuestMessage::Ask { timeline, request });
        };
        self.front.tell(NetEvent::Declined { request, reason });
    }
}

fn seats_seen(role: GuestRole, given: Option<Player>, players: u8) -> Result<Vec<Seat>, NetError> {
    let mut seats = vec![Seat::Remote; players.into()];
    match (role, given) {
        (GuestRole::Plays(seat), Some(player)) if player.number() <= players => {
            seats[player.index()] = seat;
        }
        (GuestRole::Watches, None) => {}
        _ => return Err(MALFORMED),
    }
    Ok(seats)
}

impl SessionRole for Guest {
    fn obey(&mut self, command: NetCommand) -> Result<(), NetError> {
        let Some(agreed) = &mut self.joined.agreed else { return Ok(()) };
        let timeline = agreed.timeline();
        match command {
            NetCommand::Move { epoch, index, text } => {
                if let Some(made) = self.front.take_move(agreed, epoch, index, text)? {
                    self.memory.add_move(made.clone(), self.front.events());
                    self.connection.note_legal_move();
                    self.send_if_playing(&GuestMessage::Move(made));
                }
            }
            NetCommand::Aim(place) => {
                if self.front.is_to_move(agreed) {
                    self.aims.set(agreed.number_aim(place));
                }
            }
            NetCommand::Ask { epoch, request } => {
                if self.front.is_valid(epoch) {
                    self.ask(timeline, request);
                }
            }
            NetCommand::Answer { id, accepts } => {
                self.send_if_playing(&GuestMessage::Answer { id, accepts });
            }
            NetCommand::Resign { epoch, player } => {
                if self.front.is_valid(epoch) && self.front.plays(player) {
                    self.resigned_on = Some(timeline);
                    self.send_if_playing(&GuestMessage::Resign { timeline });
                }
            }
            NetCommand::OfferMod(_) => {
                let request = MatchRequest::ChangeMod;
                self.front.tell(NetEvent::Declined { request, reason: DeclineReason::NotNow });
            }
            NetCommand::AnswerKnock { .. } => {}
        }
        Ok(())
    }

    fn hear(&mut self, event: LinkEvent) -> Result<(), NetError> {
        match event {
            LinkEvent::Opened(link) => self.connection.say_hello_on(link),
            LinkEvent::Received(link, _) | LinkEvent::Ended(link, _)
                if !self.connection.is_current(link) => {}
            LinkEvent::Received(_, message) => {
                self.connection.count_message().map_err(NetError::HostDropped)?;
                self.receive(decode_message(&message.bytes).map_err(NetError::HostDropped)?)?;
            }
            LinkEvent::Ended(_, LinkEnd::Lost) => {
                self.lose_host(NetEvent::ConnectionLost(Peer::Host));
            }
            LinkEvent::Ended(_, LinkEnd::Broke(reason)) => {
                return Err(NetError::HostDropped(reason));
            }
            LinkEvent::Ended(_, LinkEnd::OtherVersion(host_version)) => {
                return Err(if host_version > PROTOCOL_VERSION {
                    NetError::YouMustUpdate { host_version }
                } else {
                    NetError::HostMustUpdate { host_version }
                });
            }
        }
        Ok(())
    }

    fn tick(&mut self) -> Result<(), NetError> {
        if let Some(aim) = self.aims.take_due() {
            self.send_if_playing(&GuestMessage::Aim(aim));
        }
        if self.stage == GuestStage::Playing
            && let Some(end) = self.joined.agreed.as_ref().and_then(|agreed| agreed.end())
            && self.reported_end.replace(end) != Some(end)
        {
            self.send_if_playing(&GuestMessage::Ended(end));
        }
        if self.deadline.is_some_and(|deadline| Instant::now() > deadline) {
            return Err(NetError::Unreachable);
        }
        Ok(())
    }

    fn has_aim_waiting(&self) -> bool {
        self.aims.is_waiting()
    }

    fn finish(self, error: Option<&NetError>) {
        let is_refused =
            matches!(error, Some(NetError::Refused(_))) && self.joined.agreed.is_none();
        if is_refused || !self.connection.has_said_hello() {
            self.memory.discard_if_new();
        }
        self.connection.send(&match error {
            Some(&NetError::DifferentState { move_number }) => {
                GuestMessage::Differs { move_number }
            }
            Some(NetError::FaultyMod(_)) => GuestMessage::ModFailed,
            _ => GuestMessage::Leave,
        });
        self.connection.close();
    }
}
