//! Decides what each command and each guest's message means to a hosted match.

use super::audience::Audience;
use super::door::{Door, DoorAnswer};
use super::guests::GuestLinks;
use super::hosted_match::HostedMatch;
use super::opening::{open_kept, open_new};
use super::round_ends::RoundEnds;
use super::voting::Voting;
use crate::net::aim_throttle::AimThrottle;
use crate::net::command::NetCommand;
use crate::net::error::{DropReason, JoinRefusal, NetError};
use crate::net::event::NetEvent;
use crate::net::front_end::FrontEnd;
use crate::net::journal::{Journal, KeptHost};
use crate::net::limits::{MAX_WATCHERS, PROTOCOL_VERSION};
use crate::net::message::{GuestMessage, Hello, HostMessage, NumberedMove, decode_message};
use crate::net::options::{HostOptions, NetOptions};
use crate::net::role::{SessionContext, SessionRole};
use crate::net::transport::{LinkEnd, LinkEvent, LinkId, NetTransport};
use crate::net::values::{KnockId, Peer, PeerKey, Presence};
use crate::rules::Player;

pub struct Host {
    transport: NetTransport,
    hosted: HostedMatch,
    audience: Audience,
    door: Door,
    voting: Voting,
    ends: RoundEnds,
    aims: AimThrottle,
}

/// What comes of a guest's message that cannot simply be carried out.
#[derive(Debug, thiserror::Error)]
enum MessageFailure {
    #[error(transparent)]
    DropGuest(#[from] DropReason),
    #[error(transparent)]
    Stop(#[from] NetError),
}

/// Opening.
impl Host {
    pub fn open(options: HostOptions, context: SessionContext) -> Result<Self, NetError> {
        let net = options.net.clone();
        let (transport, hosted) = open_new(options, &context)?;
        Ok(Self::start(transport, hosted, &net, context))
    }

    pub fn resume(
        kept: KeptHost,
        journal: Journal,
        net: &NetOptions,
        context: SessionContext,
    ) -> Result<Self, NetError> {
        let (transport, hosted) = open_kept(kept, journal, net, &context)?;
        Ok(Self::start(transport, hosted, net, context))
    }

    fn start(
        transport: NetTransport,
        hosted: HostedMatch,
        net: &NetOptions,
        context: SessionContext,
    ) -> Self {
        let invite = hosted.identity().invite.clone();
        let is_announced = hosted.identity().is_announced;
        transport.accept_guests();
        if is_announced {
            transport.start_announcing();
        }
        let door = Door::new(invite.clone(), is_announced, net.timeouts.knock);
        let mut front = FrontEnd::new(context.events);
        front.set_seats(hosted.roster().seats_seen_by_host());
        let match_id = hosted.journal().id().clone();
        front.tell(NetEvent::Opened { match_id, invite, is_host: true });
        front.show_round(hosted.agreed());
        let mut host = Self {
            transport,
            hosted,
            audience: Audience { guests: GuestLinks::default(), front },
            door,
            voting: Voting::default(),
            ends: RoundEnds::default(),
            aims: AimThrottle::default(),
        };
        host.show_attendance();
        host
    }
}

/// Coming and going.
impl Host {
    fn greet(&mut self, link: LinkId, key: PeerKey, hello: Hello) {
        let holds_a_seat = self.hosted.roster().seat_of(key).is_some();
        match self.door.answer(&hello, key, holds_a_seat) {
            DoorAnswer::Enter => self.admit(link, key, hello),
            DoorAnswer::Refuse(refusal) => self.refuse(link, refusal),
            DoorAnswer::Knock => {
                self.audience.guests.send(link, &HostMessage::Knocking);
                let name = hello.name.clone();
                let watches = hello.watches;
                self.audience.front.tell(NetEvent::Knock { id: KnockId(link.0), name, watches });
                self.door.add_knock(link, hello);
            }
        }
    }

    fn answer_knock(&mut self, link: LinkId, admits: bool) {
        let Some(hello) = self.door.take_knock(link) else { return };
        let Some(key) = self.audience.guests.get_mut(link).map(|guest| guest.link.peer()) else {
            return;
        };
        if admits {
            self.door.note_let_in(key);
            self.admit(link, key, hello);
        } else {
            self.refuse(link, JoinRefusal::NotAdmitted);
        }
    }

    fn admit(&mut self, link: LinkId, key: PeerKey, hello: Hello) {
        // A guest who was killed can be back before their old connection has timed out.
        if let Some(earlier) = self.audience.guests.admitted_with_key(key) {
            self.part_with(earlier, Some(HostMessage::Replaced), Presence::Lost);
        }
        let seat = match self.place_for(key, &hello) {
            Ok(seat) => seat,
            Err(refusal) => return self.refuse(link, refusal),
        };
        if let Some(player) = seat
            && self.hosted.seat_guest(player, key, hello.name)
        {
            self.audience.show_round(&self.hosted);
        }
        let peer = seat.map_or(Peer::Watcher, Peer::Guest);
        let guests = &mut self.audience.guests;
        if let Some(guest) = guests.get_mut(link) {
            guest.peer = peer;
        }
        guests.send(link, &HostMessage::Welcome { seat });
        guests.send_encoded(link, self.hosted.mod_message());
        guests.send(link, &self.hosted.round_message());
        self.show_attendance();
        self.voting.ask_again(peer, &self.hosted, &self.audience);
    }

    /// The seat for a guest, or `None` for a watcher.
    fn place_for(&self, key: PeerKey, hello: &Hello) -> Result<Option<Player>, JoinRefusal> {
        if hello.watches {
            let has_room = self.audience.guests.watchers() < MAX_WATCHERS;
            return if has_room { Ok(None) } else { Err(JoinRefusal::TooManyWatchers) };
        }
        let roster = self.hosted.roster();
        let seat = roster.seat_of(key).or_else(|| roster.free_seats().next());
        seat.map(Some).ok_or(JoinRefusal::NoFreeSeat)
    }

    fn refuse(&mut self, link: LinkId, refusal: JoinRefusal) {
        self.part_with(link, Some(HostMessage::Refused(refusal)), Presence::Left);
    }

    fn drop_guest(&mut self, link: LinkId, reason: DropReason) {
        // One who could not keep up may only have a poor connection, so their seat is kept.
        let is_slow = matches!(reason, DropReason::Stalled | DropReason::Unfinished);
        let presence = if is_slow { Presence::Lost } else { Presence::Dropped };
        if let Some(peer) = self.part_with(link, Some(HostMessage::Dropped(reason)), presence) {
            self.audience.front.tell(NetEvent::PeerDropped { peer, reason });
        }
    }

    /// Closes a connection, and leaves any seat that it had with this presence.
    fn part_with(
        &mut self,
        link: LinkId,
        farewell: Option<HostMessage>,
        presence: Presence,
    ) -> Option<Peer> {
        let peer = self.audience.guests.remove(link, farewell)?;
        if self.door.take_knock(link).is_some() {
            self.audience.front.tell(NetEvent::KnockEnded(KnockId(link.0)));
        }
        if let Peer::Guest(player) = peer {
            self.hosted.set_presence(player, presence);
            self.voting.note_gone(peer, &self.audience);
        }
        if peer != Peer::Stranger {
            self.show_attendance();
        }
        Some(peer)
    }

    fn show_attendance(&mut self) {
        self.audience.show_attendance(&self.hosted);
        if self.hosted.identity().is_announced {
            self.transport.set_announcement(&self.hosted.announcement().write());
        }
    }
}

/// The guests' messages.
impl Host {
    fn receive(&mut self, link: LinkId, bytes: &[u8]) -> Result<(), MessageFailure> {
        let Some(guest) = self.audience.guests.get_mut(link) else { return Ok(()) };
        if !guest.allowance.spend() {
            return Err(DropReason::TooFrequent.into());
        }
        let key = guest.link.peer();
        match (guest.peer, decode_message(bytes)?) {
            (_, GuestMessage::Leave) => _ = self.part_with(link, None, Presence::Left),
            (Peer::Stranger, GuestMessage::Hello(hello)) if !self.door.is_knocking(link) => {
                self.greet(link, key, hello);
            }
            (Peer::Guest(_) | Peer::Watcher, GuestMessage::ModFailed) => {
                return Err(DropReason::ModFailed.into());
            }
            (Peer::Watcher, GuestMessage::Differs { .. }) => {
                return Err(DropReason::DifferentState.into());
            }
            (Peer::Guest(player), message) => self.receive_from_player(link, player, message)?,
            _ => return Err(DropReason::Unexpected.into()),
        }
        Ok(())
    }

    fn receive_from_player(
        &mut self,
        link: LinkId,
        player: Player,
        message: GuestMessage,
    ) -> Result<(), MessageFailure> {
        let peer = Peer::Guest(player);
        let Self { hosted, audience, voting, .. } = self;
        let now = hosted.agreed().timeline();
        match message {
            // These crossed a new timeline on their way, which is nobody's fault.
            GuestMessage::Move(NumberedMove { timeline, .. })
            | GuestMessage::Ask { timeline, .. }
            | GuestMessage::Resign { timeline }
                if timeline != now => {}
            GuestMessage::Move(sent) => self.receive_move(link, player, sent)?,
            GuestMessage::Aim(aim) => {
                if hosted.agreed().to_move() == Some(player) && hosted.agreed().fits_aim(aim) {
                    audience.guests.pass_on(peer, &HostMessage::Aim(aim));
                    audience.front.show_aim(aim);
                }
            }
            GuestMessage::Ask { request, .. } => voting.ask(peer, request, hosted, audience)?,
            GuestMessage::Answer { id, accepts } => {
                voting.answer(peer, id, accepts, hosted, audience)?;
            }
            GuestMessage::Resign { .. } => voting.resign(player, hosted, audience)?,
            GuestMessage::Ended(end) => {
                if hosted.agreed().end() == Some(end) {
                    self.ends.note(player, end);
                    audience.guests.send(link, &HostMessage::Ended(end));
                }
            }
            GuestMessage::Differs { move_number } => {
                let move_number = move_number.min(hosted.agreed().played() + 1);
                return Err(NetError::DifferentState { move_number }.into());
            }
            GuestMessage::Hello(_) | GuestMessage::ModFailed | GuestMessage::Leave => {
                return Err(DropReason::Unexpected.into());
            }
        }
        Ok(())
    }

    fn receive_move(
        &mut self,
        link: LinkId,
        player: Player,
        sent: NumberedMove,
    ) -> Result<(), MessageFailure> {
        let agreed = self.hosted.agreed();
        // A guest sends a move again whenever a `Round` lacks it, so it can come twice.
        if agreed.record().moves.get(sent.index) == Some(&sent.text) {
            return Ok(());
        }
        if sent.index != agreed.played() || agreed.to_move() != Some(player) {
            return Err(DropReason::OutOfTurn.into());
        }
        let made = self.hosted.play(|agreed| agreed.play(sent.text))?;
        let made = made.ok_or(DropReason::IllegalMove)?;
        self.audience.front.show_move(&made);
        let move_number = made.index + 1;
        let differs = made.hash != sent.hash;
        self.pass_on_move(Peer::Guest(player), player, made);
        if differs {
            return Err(NetError::DifferentState { move_number }.into());
        }
        if let Some(guest) = self.audience.guests.get_mut(link) {
            guest.allowance.note_legal_move();
        }
        Ok(())
    }

    fn pass_on_move(&mut self, from: Peer, mover: Player, made: NumberedMove) {
        self.audience.guests.pass_on(from, &HostMessage::Move(made));
        self.voting.note_move(mover, &self.hosted, &self.audience);
    }
}

impl SessionRole for Host {
    fn obey(&mut self, command: NetCommand) -> Result<(), NetError> {
        let Self { hosted, audience, voting, .. } = self;
        match command {
            NetCommand::Move { epoch, index, text } => {
                let mover = hosted.agreed().to_move();
                let made =
                    hosted.play(|agreed| audience.front.take_move(agreed, epoch, index, text))?;
                if let (Some(mover), Some(made)) = (mover, made) {
                    self.pass_on_move(Peer::Host, mover, made);
                }
            }
            NetCommand::Aim(place) => {
                if audience.front.is_to_move(hosted.agreed()) {
                    self.aims.set(hosted.agreed().number_aim(place));
                }
            }
            NetCommand::Ask { epoch, request } => {
                if audience.front.is_valid(epoch) {
                    voting.ask(Peer::Host, request, hosted, audience)?;
                }
            }
            NetCommand::Answer { id, accepts } => {
                voting.answer(Peer::Host, id, accepts, hosted, audience)?;
            }
            NetCommand::Resign { epoch, player } => {
                if audience.front.is_valid(epoch) && audience.front.plays(player) {
                    voting.resign(player, hosted, audience)?;
                }
            }
            NetCommand::OfferMod(sources) => voting.offer_mod(sources, hosted, audience)?,
            NetCommand::AnswerKnock { id, admits } => self.answer_knock(LinkId(id.0), admits),
        }
        Ok(())
    }

    fn hear(&mut self, event: LinkEvent) -> Result<(), NetError> {
        match event {
            LinkEvent::Opened(link) => self.audience.guests.add(link),
            LinkEvent::Received(link, message) => match self.receive(link, &message.bytes) {
                Ok(()) => {}
                Err(MessageFailure::DropGuest(reason)) => self.drop_guest(link, reason),
                Err(MessageFailure::Stop(error)) => return Err(error),
            },
            LinkEvent::Ended(link, LinkEnd::Lost) => _ = self.part_with(link, None, Presence::Lost),
            LinkEvent::Ended(link, LinkEnd::Broke(reason)) => self.drop_guest(link, reason),
            LinkEvent::Ended(link, LinkEnd::OtherVersion(version)) => {
                let is_older = version < PROTOCOL_VERSION;
                let reason =
                    if is_older { DropReason::GuestMustUpdate } else { DropReason::HostMustUpdate };
                self.drop_guest(link, reason);
            }
        }
        Ok(())
    }

    fn tick(&mut self) -> Result<(), NetError> {
        if let Some(aim) = self.aims.take_due()
            && self.hosted.agreed().fits_aim(aim)
        {
            self.audience.guests.pass_on(Peer::Host, &HostMessage::Aim(aim));
        }
        if self.ends.take_confirmation(&self.hosted) {
            self.audience.front.tell(NetEvent::EndConfirmed);
        }
        while let Some(link) = self.audience.guests.stalled() {
            self.drop_guest(link, DropReason::Stalled);
        }
        while let Some(link) = self.door.expired_knock() {
            self.refuse(link, JoinRefusal::NoAnswer);
        }
        Ok(())
    }

    fn has_aim_waiting(&self) -> bool {
        self.aims.is_waiting()
    }

    fn finish(self, error: Option<&NetError>) {
        self.audience.guests.broadcast(&match error {
            Some(&NetError::DifferentState { move_number }) => HostMessage::Differs { move_number },
            Some(NetError::FaultyMod(_)) => HostMessage::ModFailed,
            _ => HostMessage::Leave,
        });
        drop(self.audience);
        self.transport.close();
    }
}
