//! The match as a guest keeps it, which believes nothing that its own referee has not played.

use crate::mods::Sources;
use crate::net::agreed_match::AgreedMatch;
use crate::net::error::{DropReason, NetError};
use crate::net::event_queue::EventQueue;
use crate::net::message::NumberedMove;
use crate::net::values::TimelineId;
use crate::play::Record;
use std::sync::Arc;

#[derive(Default)]
pub struct JoinedMatch {
    /// It is `None` until the host's first `Round`.
    pub agreed: Option<AgreedMatch>,
    /// A mod that has arrived, and that the next `Round` is played under.
    next_sources: Option<Arc<Sources>>,
}

impl JoinedMatch {
    pub fn receive_mod(&mut self, sources: Sources) {
        let is_known = self.agreed.as_ref().is_some_and(|agreed| **agreed.sources() == sources);
        self.next_sources = (!is_known).then(|| sources.into());
    }

    /// Whether the match already stands as the host's `Round` says.
    pub fn stands_at(&self, timeline: TimelineId, record: &Record) -> bool {
        let is_same =
            |agreed: &AgreedMatch| agreed.timeline() == timeline && agreed.record() == record;
        self.next_sources.is_none() && self.agreed.as_ref().is_some_and(is_same)
    }

    pub fn receive_round(
        &mut self,
        timeline: TimelineId,
        record: Record,
        hash: u64,
        events: &Arc<EventQueue>,
    ) -> Result<&mut AgreedMatch, NetError> {
        if !self.stands_at(timeline, &record) {
            match (self.next_sources.take(), &mut self.agreed) {
                (Some(sources), slot) => {
                    *slot = Some(AgreedMatch::load(sources, timeline, record, events)?);
                }
                (None, Some(agreed)) => agreed.replace(timeline, record)?,
                (None, None) => {}
            }
        }
        let agreed = self.agreed.as_mut().ok_or(NetError::HostDropped(DropReason::Unexpected))?;
        if agreed.hash() != hash {
            return Err(NetError::DifferentState { move_number: agreed.played() });
        }
        Ok(agreed)
    }

    /// Makes a move that the host has passed on, and gives it with this end's own hash.
    pub fn receive_move(&mut self, sent: &NumberedMove) -> Result<NumberedMove, NetError> {
        let agreed = self.agreed.as_mut().ok_or(NetError::HostDropped(DropReason::Unexpected))?;
        if sent.timeline != agreed.timeline() || sent.index != agreed.played() {
            return Err(NetError::HostDropped(DropReason::OutOfTurn));
        }
        agreed.play(sent.text.clone())?.ok_or(NetError::HostDropped(DropReason::IllegalMove))
    }
}
