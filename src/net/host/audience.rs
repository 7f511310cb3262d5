//! All who are told what happens in a hosted match: the guests, and the host's own front end.

use super::guests::GuestLinks;
use super::hosted_match::HostedMatch;
use super::requests::OpenRequest;
use crate::net::error::DeclineReason;
use crate::net::event::NetEvent;
use crate::net::front_end::FrontEnd;
use crate::net::message::HostMessage;
use crate::net::values::{MatchRequest, Peer};
use crate::rules::Player;

pub struct Audience {
    pub guests: GuestLinks,
    pub front: FrontEnd,
}

impl Audience {
    pub fn show_round(&mut self, hosted: &HostedMatch) {
        self.guests.broadcast(&hosted.round_message());
        self.front.show_round(hosted.agreed());
    }

    pub fn show_attendance(&mut self, hosted: &HostedMatch) {
        let attendance = hosted.attendance(self.guests.watchers());
        self.guests.broadcast(&HostMessage::Seats(attendance.clone()));
        self.front.show_attendance(attendance);
    }

    pub fn ask(&self, voter: Peer, open: &OpenRequest) {
        let OpenRequest { id, by, request, .. } = *open;
        self.tell_one(
            voter,
            HostMessage::Asked { id, by, request },
            NetEvent::Asked { id, by, request },
        );
    }

    /// Tells an asker that nobody else has been asked.
    pub fn turn_down(&self, asker: Peer, request: MatchRequest, reason: DeclineReason) {
        let message = HostMessage::Declined { request, reason };
        self.tell_one(asker, message, NetEvent::Declined { request, reason });
    }

    pub fn show_agreed(&self, request: MatchRequest) {
        self.guests.broadcast(&HostMessage::Agreed(request));
        self.front.tell(NetEvent::Agreed(request));
    }

    pub fn show_declined(&self, request: MatchRequest, reason: DeclineReason) {
        self.guests.broadcast(&HostMessage::Declined { request, reason });
        self.front.tell(NetEvent::Declined { request, reason });
    }

    pub fn show_resigned(&self, player: Player) {
        self.guests.broadcast(&HostMessage::Resigned(player));
        self.front.tell(NetEvent::Resigned(player));
    }

    fn tell_one(&self, peer: Peer, message: HostMessage, event: NetEvent) {
        if peer == Peer::Host {
            self.front.tell(event);
        } else if let Some(link) = self.guests.link_of(peer) {
            self.guests.send(link, &message);
        }
    }
}
