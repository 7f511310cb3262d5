//! Takes a request from being asked to being carried out or declined.

use super::audience::Audience;
use super::hosted_match::HostedMatch;
use super::requests::{OpenRequest, OpenRequests};
use crate::mods::Sources;
use crate::net::error::{DeclineReason, NetError};
use crate::net::values::{MatchRequest, Peer, RequestId};
use crate::play::Record;
use crate::rules::Player;
use std::sync::Arc;

#[derive(Default)]
pub struct Voting {
    requests: OpenRequests,
    /// The mod of the open request to change it.
    offered_mod: Option<Arc<Sources>>,
}

impl Voting {
    pub fn ask(
        &mut self,
        by: Peer,
        request: MatchRequest,
        hosted: &mut HostedMatch,
        audience: &mut Audience,
    ) -> Result<(), NetError> {
        let open = self.requests.of_kind(request);
        let is_possible = match request {
            // Two players who ask to undo mean different moves.
            MatchRequest::Undo => {
                undone_for(by, hosted).is_some() && open.is_none_or(|open| open.by == by)
            }
            MatchRequest::Restart => true,
            MatchRequest::NextRound | MatchRequest::Rematch => hosted.agreed().to_move().is_none(),
            MatchRequest::ChangeMod => false,
        };
        match open {
            _ if !is_possible => {
                audience.turn_down(by, request, DeclineReason::NotNow);
                self.ask_again(by, hosted, audience);
            }
            Some(open) => self.requests.accept(open.id, by),
            None => self.open(by, request, hosted, audience),
        }
        self.carry_out_agreed(hosted, audience)
    }

    pub fn offer_mod(
        &mut self,
        sources: Arc<Sources>,
        hosted: &mut HostedMatch,
        audience: &mut Audience,
    ) -> Result<(), NetError> {
        self.end_overtaken(audience, |open| open.request == MatchRequest::ChangeMod);
        if !hosted.could_play(&sources) {
            audience.turn_down(Peer::Host, MatchRequest::ChangeMod, DeclineReason::UnfitMod);
            return Ok(());
        }
        self.offered_mod = Some(sources);
        self.open(Peer::Host, MatchRequest::ChangeMod, hosted, audience);
        self.carry_out_agreed(hosted, audience)
    }

    pub fn answer(
        &mut self,
        voter: Peer,
        id: RequestId,
        accepts: bool,
        hosted: &mut HostedMatch,
        audience: &mut Audience,
    ) -> Result<(), NetError> {
        if accepts {
            self.requests.accept(id, voter);
        } else if let Some(open) = self.requests.take(|open| open.id == id) {
            audience.show_declined(open.request, DeclineReason::By(voter));
        }
        self.carry_out_agreed(hosted, audience)
    }

    /// A resignation needs nobody's consent.
    pub fn resign(
        &mut self,
        player: Player,
        hosted: &mut HostedMatch,
        audience: &mut Audience,
    ) -> Result<(), NetError> {
        if hosted.agreed().to_move().is_some() {
            hosted
                .change_to(Record { resigned: Some(player), ..hosted.agreed().record().clone() })?;
            self.show_new_timeline(hosted, audience);
            audience.show_resigned(player);
        }
        Ok(())
    }

    /// Puts to a voter every question that they have yet to answer.
    pub fn ask_again(&self, voter: Peer, hosted: &HostedMatch, audience: &Audience) {
        if hosted.roster().voters().contains(&voter) {
            for open in self.requests.awaiting(voter) {
                audience.ask(voter, open);
            }
        }
    }

    /// A player who moves on no longer wants their earlier move back.
    pub fn note_move(&mut self, mover: Player, hosted: &HostedMatch, audience: &Audience) {
        self.end_overtaken(audience, |open| {
            open.request == MatchRequest::Undo
                && hosted.roster().players_of(open.by).contains(&mover)
        });
    }

    pub fn note_gone(&mut self, asker: Peer, audience: &Audience) {
        self.end_overtaken(audience, |open| open.by == asker);
    }

    fn open(&mut self, by: Peer, request: MatchRequest, hosted: &HostedMatch, audience: &Audience) {
        let open = self.requests.open(request, by);
        for voter in hosted.roster().voters() {
            if voter != by {
                audience.ask(voter, open);
            }
        }
    }

    fn carry_out_agreed(
        &mut self,
        hosted: &mut HostedMatch,
        audience: &mut Audience,
    ) -> Result<(), NetError> {
        let Some(agreed) = self.requests.take_agreed(&hosted.roster().voters()) else {
            return Ok(());
        };
        audience.show_agreed(agreed.request);
        match agreed.request {
            MatchRequest::ChangeMod => {
                if let Some(sources) = self.offered_mod.take() {
                    hosted.set_next_mod(sources);
                }
                return Ok(());
            }
            MatchRequest::Undo => {
                if let Some(record) = undone_for(agreed.by, hosted) {
                    hosted.change_to(record)?;
                }
            }
            MatchRequest::Restart | MatchRequest::NextRound | MatchRequest::Rematch => {
                let has_new_mod = hosted.go_on(agreed.request == MatchRequest::Rematch)?;
                if has_new_mod {
                    audience.guests.broadcast_encoded(hosted.mod_message());
                }
            }
        }
        self.show_new_timeline(hosted, audience);
        Ok(())
    }

    fn show_new_timeline(&mut self, hosted: &HostedMatch, audience: &mut Audience) {
        self.end_overtaken(audience, |open| open.request != MatchRequest::ChangeMod);
        audience.show_round(hosted);
    }

    fn end_overtaken(&mut self, audience: &Audience, is_overtaken: impl Fn(&OpenRequest) -> bool) {
        while let Some(open) = self.requests.take(&is_overtaken) {
            audience.show_declined(open.request, DeclineReason::Overtaken);
        }
    }
}

fn undone_for(asker: Peer, hosted: &HostedMatch) -> Option<Record> {
    hosted.agreed().record_before_move_of(&hosted.roster().players_of(asker))
}
