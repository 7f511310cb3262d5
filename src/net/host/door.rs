//! Decides who may come in, and keeps those who have knocked waiting for the host's answer.

use crate::net::error::JoinRefusal;
use crate::net::invite::Invite;
use crate::net::limits::{MAX_KNOCKS, MAX_WATCHERS};
use crate::net::message::Hello;
use crate::net::transport::LinkId;
use crate::net::values::PeerKey;
use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

pub enum DoorAnswer {
    Enter,
    Knock,
    Refuse(JoinRefusal),
}

pub struct Door {
    invite: Invite,
    /// Only a game that is announced can be found without its invite.
    takes_knocks: bool,
    patience: Duration,
    knocks: BTreeMap<LinkId, (Hello, Instant)>,
    /// The latest of those whom the host has let in. They need not knock to connect again.
    let_in: VecDeque<PeerKey>,
}

impl Door {
    pub fn new(invite: Invite, takes_knocks: bool, patience: Duration) -> Self {
        Self { invite, takes_knocks, patience, knocks: BTreeMap::new(), let_in: VecDeque::new() }
    }

    pub fn answer(&self, hello: &Hello, key: PeerKey, holds_a_seat: bool) -> DoorAnswer {
        match hello.secret {
            _ if holds_a_seat || self.let_in.contains(&key) => DoorAnswer::Enter,
            Some(secret) if self.invite.has_secret(&secret) => DoorAnswer::Enter,
            None if self.takes_knocks && self.knocks.len() < MAX_KNOCKS => DoorAnswer::Knock,
            None if self.takes_knocks => DoorAnswer::Refuse(JoinRefusal::NoAnswer),
            _ => DoorAnswer::Refuse(JoinRefusal::WrongInvite),
        }
    }

    pub fn add_knock(&mut self, link: LinkId, hello: Hello) {
        self.knocks.insert(link, (hello, Instant::now()));
    }

    pub fn is_knocking(&self, link: LinkId) -> bool {
        self.knocks.contains_key(&link)
    }

    pub fn take_knock(&mut self, link: LinkId) -> Option<Hello> {
        self.knocks.remove(&link).map(|(hello, _)| hello)
    }

    pub fn expired_knock(&self) -> Option<LinkId> {
        let mut knocks = self.knocks.iter();
        knocks.find(|(_, (_, since))| since.elapsed() > self.patience).map(|(link, _)| *link)
    }

    pub fn note_let_in(&mut self, key: PeerKey) {
        self.let_in.push_front(key);
        self.let_in.truncate(MAX_WATCHERS);
    }
}
