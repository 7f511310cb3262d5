//! What a guest keeps in its journal: its key, and its own moves.
//!
//! A home folder has a numbered journal for each guest that has joined a match from it. A join takes
//! the first that no other program holds, so one guest gets its key back and two get two keys.

use crate::net::error::NetError;
use crate::net::event_queue::EventQueue;
use crate::net::journal::{Journal, JournalHead, KeptGuest};
use crate::net::limits::MAX_CONNECTIONS;
use crate::net::message::NumberedMove;
use crate::net::options::{GuestRole, JoinOptions};
use crate::net::transport::EndpointPlan;
use crate::net::values::TimelineId;
use crate::store::MatchId;

pub struct GuestMemory {
    kept: KeptGuest,
    journal: Journal,
    /// Whether an earlier session used this key.
    is_inherited: bool,
}

impl GuestMemory {
    pub fn for_join(options: JoinOptions) -> Result<Self, NetError> {
        let JoinOptions { net, invite, name, role } = options;
        let kind = if role == GuestRole::Watches { "watcher" } else { "guest" };
        let id_for = |number| Journal::id_for(&invite, &format!("{kind}-{number}"));
        let mut ids: Vec<MatchId> = (1..=MAX_CONNECTIONS).map(id_for).collect();
        ids.sort_by_cached_key(|id| !id.is_known_in(&net.secrets));
        let mut claims = ids.into_iter().map(|id| Journal::claim(&net.secrets, id));
        let journal = claims.find_map(Result::transpose).ok_or(NetError::AlreadyOpen)??;
        let mut kept = KeptGuest {
            secret_key: EndpointPlan::fresh_key(),
            invite,
            bind: net.bind,
            name,
            role,
            moves: Vec::new(),
        };
        let mut is_inherited = false;
        if let Ok(JournalHead::Guest(earlier)) = journal.read() {
            kept.secret_key = earlier.secret_key;
            kept.moves = earlier.moves;
            is_inherited = true;
        }
        Self::begin(kept, journal, is_inherited)
    }

    pub fn resumed(kept: KeptGuest, journal: Journal) -> Result<Self, NetError> {
        Self::begin(kept, journal, true)
    }

    fn begin(kept: KeptGuest, journal: Journal, is_inherited: bool) -> Result<Self, NetError> {
        let memory = Self { kept, journal, is_inherited };
        memory.journal.begin(&memory.journal_head())?;
        Ok(memory)
    }

    pub fn kept(&self) -> &KeptGuest {
        &self.kept
    }

    pub fn match_id(&self) -> MatchId {
        self.journal.id().clone()
    }

    pub fn add_move(&mut self, made: NumberedMove, events: &EventQueue) {
        self.journal.add_move(&made, events);
        self.kept.moves.push(made);
    }

    pub fn own_move(&self, timeline: TimelineId, index: usize) -> Option<&NumberedMove> {
        self.kept.moves.iter().rfind(|made| made.timeline == timeline && made.index == index)
    }

    /// Forgets the moves that are not among the first `played` of this timeline.
    pub fn keep_only(&mut self, timeline: TimelineId, played: usize, events: &EventQueue) {
        let before = self.kept.moves.len();
        self.kept.moves.retain(|made| made.timeline == timeline && made.index < played);
        if self.kept.moves.len() != before {
            self.journal.rewrite(&self.journal_head(), events);
        }
    }

    /// Removes a key that never had a place, so that a later join does not take it for one that has.
    pub fn discard_if_new(&self) {
        if !self.is_inherited {
            self.journal.remove();
        }
    }

    fn journal_head(&self) -> JournalHead {
        JournalHead::Guest(Box::new(self.kept.clone()))
    }
}
