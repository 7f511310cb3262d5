//! Who holds each seat. A guest is known by their public key.

use crate::net::journal::KeptSeat;
use crate::net::values::{Peer, PeerKey, Presence};
use crate::play::Seat;
use crate::rules::Player;

pub struct Roster(Vec<KeptSeat>);

impl Roster {
    pub fn new(seats: &[Seat]) -> Self {
        let kept = |seat: &Seat| match seat {
            Seat::Human | Seat::Computer(_) => KeptSeat::AtHost(*seat),
            Seat::Remote | Seat::Recorded => KeptSeat::Awaited,
        };
        Self(seats.iter().map(kept).collect())
    }

    /// The seats of a resumed match, to which nobody is connected yet.
    pub fn resumed(mut seats: Vec<KeptSeat>) -> Self {
        for seat in &mut seats {
            if let KeptSeat::Taken { presence: presence @ Presence::Connected, .. } = seat {
                *presence = Presence::Lost;
            }
        }
        Self(seats)
    }

    pub fn kept(&self) -> &[KeptSeat] {
        &self.0
    }

    pub fn seats_seen_by_host(&self) -> Vec<Seat> {
        let seen = |seat: &KeptSeat| match seat {
            KeptSeat::AtHost(seat) => *seat,
            KeptSeat::Awaited | KeptSeat::Taken { .. } => Seat::Remote,
        };
        self.0.iter().map(seen).collect()
    }

    pub fn presence(&self, player: Player) -> Presence {
        match self.0[player.index()] {
            KeptSeat::AtHost(_) => Presence::AtHost,
            KeptSeat::Awaited => Presence::Awaited,
            KeptSeat::Taken { presence, .. } => presence,
        }
    }

    pub fn seat_of(&self, guest: PeerKey) -> Option<Player> {
        self.players_where(|seat| matches!(seat, KeptSeat::Taken { key, .. } if key == guest))
            .next()
    }

    /// The seats that a newcomer can take. Those that nobody has had come first.
    pub fn free_seats(&self) -> impl Iterator<Item = Player> {
        let is_given_up = |seat| {
            matches!(seat, KeptSeat::Taken { presence: Presence::Left | Presence::Dropped, .. })
        };
        let awaited = self.players_where(|seat| matches!(seat, KeptSeat::Awaited));
        awaited.chain(self.players_where(is_given_up))
    }

    pub fn give(&mut self, player: Player, key: PeerKey) {
        self.0[player.index()] = KeptSeat::Taken { key, presence: Presence::Connected };
    }

    pub fn set_presence(&mut self, player: Player, now: Presence) {
        if let KeptSeat::Taken { presence, .. } = &mut self.0[player.index()] {
            *presence = now;
        }
    }

    /// The ends that must accept a request. A guest who is away is waited for.
    pub fn voters(&self) -> Vec<Peer> {
        let guests = self.players_where(|seat| matches!(seat, KeptSeat::Taken { .. }));
        let host = self.people_at_host().next().map(|_| Peer::Host);
        guests.map(Peer::Guest).chain(host).collect()
    }

    /// The players whose moves an end means when it asks to undo.
    pub fn players_of(&self, peer: Peer) -> Vec<Player> {
        match peer {
            Peer::Guest(player) => vec![player],
            Peer::Host if self.people_at_host().next().is_some() => self.people_at_host().collect(),
            Peer::Host => self.players_where(|seat| matches!(seat, KeptSeat::AtHost(_))).collect(),
            Peer::Watcher | Peer::Stranger => Vec::new(),
        }
    }

    fn people_at_host(&self) -> impl Iterator<Item = Player> {
        self.players_where(|seat| matches!(seat, KeptSeat::AtHost(Seat::Human)))
    }

    fn players_where(&self, test: impl Fn(KeptSeat) -> bool) -> impl Iterator<Item = Player> {
        Player::all(self.0.len() as u8).filter(move |player| test(self.0[player.index()]))
    }
}
