//! Stands between a session and the match on screen: it passes on what each says, and tells the
//! player who has come, who has gone and who asks for what.

use super::move_exchange::MoveExchange;
use super::questions::{OpenQuestions, QuestionTopic};
use super::words;
use crate::app::open_match::OpenMatch;
use crate::app::runner::{MatchCommand, RemoteUpdate, Snapshot, Wish};
use crate::app::services::Services;
use crate::look::Language;
use crate::mods::Sources;
use crate::net::{
    Attendance, Invite, MatchRequest, NetCommand, NetError, NetEvent, NetSession, Peer,
};
use crate::play::Seat;
use crate::rules::Player;
use crate::support::Diagnostic;
use std::sync::Arc;

/// So many events are taken at a time, so that a flood of them cannot hold up a frame.
const EVENTS_PER_PASS: usize = 64;

pub struct NetLink {
    session: NetSession,
    /// Only the host has an invite to give.
    invite: Option<Invite>,
    exchange: MoveExchange,
    questions: OpenQuestions,
    /// What this end has asked for, until it is agreed or declined.
    asking: Option<MatchRequest>,
    attendance: Attendance,
    is_host_away: bool,
    is_settled: bool,
    has_stopped: bool,
}

impl NetLink {
    pub(super) fn new(session: NetSession, invite: Option<Invite>, exchange: MoveExchange) -> Self {
        Self {
            session,
            invite,
            exchange,
            questions: OpenQuestions::default(),
            asking: None,
            attendance: Attendance::default(),
            is_host_away: false,
            is_settled: false,
            has_stopped: false,
        }
    }

    /// The line that a guest runs to join.
    pub fn join_command(&self) -> Option<String> {
        self.invite.as_ref().map(|invite| format!("neondrop join {invite}"))
    }

    pub fn is_host(&self) -> bool {
        self.invite.is_some()
    }

    pub fn question(&self) -> Option<&str> {
        self.questions.first()
    }

    pub fn is_asked_for_next_round(&self) -> bool {
        self.questions.first_is_about(MatchRequest::NextRound)
    }

    pub fn is_asking(&self) -> bool {
        self.asking.is_some()
    }

    /// Whether the round is over, and no other player can still be waiting to hear that.
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// Whether all the other players are there, and would be left in the middle of the match.
    pub fn has_company(&self) -> bool {
        !self.has_stopped && !self.is_host_away && self.attendance.is_complete()
    }

    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    /// What the match is waiting for, if that is anything but a move.
    pub fn status(&self, open: &OpenMatch, language: Language) -> Option<String> {
        let phrase = match self.asking {
            _ if self.has_stopped => "friend.stopped",
            _ if self.is_host_away => "friend.host_away",
            _ if !self.attendance.is_complete() => {
                return words::absence(&self.attendance, open, language);
            }
            Some(_) => "friend.asking",
            None => return None,
        };
        Some(language.phrase(phrase).into())
    }

    /// Takes in what the session has to say. If that is anything, it gives the commands for the match.
    pub fn receive(
        &mut self,
        open: &OpenMatch,
        services: &mut Services,
    ) -> Option<Vec<MatchCommand>> {
        let events: Vec<_> =
            std::iter::from_fn(|| self.session.try_next()).take(EVENTS_PER_PASS).collect();
        if events.is_empty() {
            return None;
        }
        let mut updates = Vec::new();
        for event in events {
            if let Some(text) = words::news(&event, &self.attendance, open, services.language()) {
                services.notices.say(text);
            }
            updates.extend(self.take_event(event, open, services));
        }
        Some(updates.into_iter().map(MatchCommand::Remote).collect())
    }

    /// Sends the moves that have been made at this end, and where its player is aiming.
    pub fn follow(&mut self, snapshot: &Snapshot) {
        for command in self.exchange.outgoing(snapshot) {
            self.session.send(command);
        }
    }

    pub fn wish(&mut self, wish: Wish, services: &mut Services) {
        let request = match wish {
            _ if self.has_stopped => return services.say("friend.stopped"),
            Wish::Hint => return services.say("friend.no_hints"),
            Wish::Undo => MatchRequest::Undo,
            Wish::Restart => MatchRequest::Restart,
            Wish::NextRound => MatchRequest::NextRound,
        };
        if self.asking.replace(request) != Some(request) {
            self.questions.close_request(request);
            self.session.send(NetCommand::Ask { epoch: self.exchange.epoch(), request });
        }
    }

    pub fn offer_mod(&mut self, sources: Arc<Sources>, services: &mut Services) {
        services.notices.dismiss_error();
        services.say("friend.mod_offered");
        self.session.send(NetCommand::OfferMod(sources));
    }

    pub fn answer(&mut self, is_yes: bool) {
        if let Some(command) = self.questions.answer_first(is_yes) {
            self.session.send(command);
        }
    }

    /// Gives up for the person at this end whose turn it is, or else for the first of them.
    pub fn resign(&mut self, open: &OpenMatch) {
        let play = &open.play;
        let mover: Option<Player> =
            (play.round().seat_to_move() == Seat::Human).then(|| play.game().player());
        if let Some(player) = mover.or(play.round().seats().first_human()) {
            self.session.send(NetCommand::Resign { epoch: self.exchange.epoch(), player });
        }
    }

    /// Delivers what was sent, which takes a second at most.
    pub fn close(self) {
        self.session.close();
    }

    fn take_event(
        &mut self,
        event: NetEvent,
        open: &OpenMatch,
        services: &mut Services,
    ) -> Vec<RemoteUpdate> {
        let language = services.language();
        match event {
            NetEvent::Round { epoch, record, takes_nothing_back: true, sources: None, .. } => {
                return self.exchange.refresh(epoch, record);
            }
            NetEvent::Round { epoch, sources, record, seats, .. } => {
                self.asking = None;
                self.is_settled = false;
                return self.exchange.replace(epoch, sources, record, seats);
            }
            NetEvent::Moved { index, text, .. } => {
                return self.exchange.take_move(index, text).into_iter().collect();
            }
            NetEvent::Aimed { index, place, .. } => {
                return vec![self.exchange.take_aim(index, place)];
            }
            NetEvent::Seats(attendance) => {
                self.attendance = attendance;
                if self.attendance.is_complete() {
                    return vec![RemoteUpdate::Begin];
                }
            }
            NetEvent::Asked { id, by, request } => {
                let text = words::request(by, request, open, language);
                self.questions.add(QuestionTopic::Request(id, request), text);
            }
            NetEvent::Knock { id, name, watches } => {
                self.questions
                    .add(QuestionTopic::Knock(id), words::knock(&name, watches, language));
            }
            NetEvent::EndConfirmed => self.is_settled = true,
            NetEvent::KnockEnded(id) => self.questions.close_knock(id),
            // The round that follows an agreement ends the asking.
            NetEvent::Agreed(request) => self.questions.close_request(request),
            NetEvent::Declined { request, .. } => {
                self.questions.close_request(request);
                self.asking.take_if(|asked| *asked == request);
            }
            NetEvent::ConnectionLost(Peer::Host) | NetEvent::Left(Peer::Host) => {
                self.is_host_away = true;
                self.asking = None;
                self.questions.close_all();
            }
            NetEvent::Reconnected(Peer::Host) => self.is_host_away = false,
            NetEvent::Stopped(error) => {
                self.has_stopped = true;
                self.asking = None;
                self.questions.close_all();
                services.notices.report(match error {
                    NetError::FaultyMod(fault) => fault.into(),
                    _ => Diagnostic::new(
                        language.phrase("friend.stopped"),
                        words::error_text(&error, language),
                    ),
                });
            }
            _ => {}
        }
        Vec::new()
    }
}
