//! Keeps track of which guests have heard that the round is over.

use super::hosted_match::HostedMatch;
use crate::net::message::RoundEnd;
use crate::net::values::Presence;
use crate::rules::{MAX_PLAYERS, Player};

#[derive(Default)]
pub struct RoundEnds {
    /// The last end that each seat's guest has reported.
    reported: [Option<RoundEnd>; MAX_PLAYERS as usize],
    confirmed: Option<RoundEnd>,
}

impl RoundEnds {
    pub fn note(&mut self, player: Player, end: RoundEnd) {
        self.reported[player.index()] = Some(end);
    }

    /// Says, once for each end, that every guest who is there or is expected back has reported it.
    pub fn take_confirmation(&mut self, hosted: &HostedMatch) -> bool {
        let end = hosted.agreed().end();
        let is_awaited = |player: Player| {
            let is_expected =
                matches!(hosted.roster().presence(player), Presence::Connected | Presence::Lost);
            is_expected && self.reported[player.index()] != end
        };
        if end.is_none()
            || end == self.confirmed
            || Player::all(hosted.agreed().players()).any(is_awaited)
        {
            return false;
        }
        self.confirmed = end;
        true
    }
}
