//! The host's connections, and what each of them is to the match.

use crate::net::allowance::MessageAllowance;
use crate::net::limits::{GUEST_MESSAGES_PER_SECOND, MAX_BACKLOG_FOR_AIMS_BYTES};
use crate::net::message::{HostMessage, encode_message};
use crate::net::transport::{Link, LinkId};
use crate::net::values::{Peer, PeerKey};
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct GuestLink {
    pub link: Link,
    pub peer: Peer,
    pub allowance: MessageAllowance,
}

#[derive(Default)]
pub struct GuestLinks(BTreeMap<LinkId, GuestLink>);

impl GuestLinks {
    pub fn add(&mut self, link: Link) {
        let allowance = MessageAllowance::new(GUEST_MESSAGES_PER_SECOND);
        self.0.insert(link.id(), GuestLink { link, peer: Peer::Stranger, allowance });
    }

    pub fn get_mut(&mut self, id: LinkId) -> Option<&mut GuestLink> {
        self.0.get_mut(&id)
    }

    /// Closes a connection after a last message, and says who it was with.
    pub fn remove(&mut self, id: LinkId, farewell: Option<HostMessage>) -> Option<Peer> {
        if let Some(message) = farewell {
            self.send(id, &message);
        }
        self.0.remove(&id).map(|guest| guest.peer)
    }

    pub fn link_of(&self, peer: Peer) -> Option<LinkId> {
        self.find(|guest| guest.peer == peer)
    }

    pub fn admitted_with_key(&self, key: PeerKey) -> Option<LinkId> {
        self.find(|guest| guest.peer != Peer::Stranger && guest.link.peer() == key)
    }

    pub fn stalled(&self) -> Option<LinkId> {
        self.find(|guest| guest.link.is_stalled())
    }

    pub fn watchers(&self) -> usize {
        self.0.values().filter(|guest| guest.peer == Peer::Watcher).count()
    }

    pub fn send(&self, id: LinkId, message: &HostMessage) {
        self.send_encoded(id, &encode_message(message));
    }

    pub fn send_encoded(&self, id: LinkId, message: &Arc<[u8]>) {
        if let Some(guest) = self.0.get(&id) {
            guest.link.send(message);
        }
    }

    pub fn broadcast(&self, message: &HostMessage) {
        self.broadcast_encoded(&encode_message(message));
    }

    pub fn broadcast_encoded(&self, message: &Arc<[u8]>) {
        for guest in self.admitted() {
            guest.link.send(message);
        }
    }

    /// Passes on a move or an aim to all but the end that it came from.
    pub fn pass_on(&self, from: Peer, message: &HostMessage) {
        let is_lossy = matches!(message, HostMessage::Aim(_));
        let message = encode_message(message);
        for guest in self.admitted() {
            let is_behind = guest.link.backlog_bytes() > MAX_BACKLOG_FOR_AIMS_BYTES;
            if guest.peer != from && !(is_lossy && is_behind) {
                guest.link.send(&message);
            }
        }
    }

    /// The players come first, so that they never wait for what is sent to watchers.
    fn admitted(&self) -> impl Iterator<Item = &GuestLink> {
        let players = self.0.values().filter(|guest| matches!(guest.peer, Peer::Guest(_)));
        players.chain(self.0.values().filter(|guest| guest.peer == Peer::Watcher))
    }

    fn find(&self, test: impl Fn(&GuestLink) -> bool) -> Option<LinkId> {
        self.0.values().find(|guest| test(guest)).map(|guest| guest.link.id())
    }
}
