//! Stands in for network play in a build without it. No link can ever be made.

use crate::app::launch_context::LaunchContext;
use crate::app::open_match::OpenMatch;
use crate::app::runner::{MatchCommand, Snapshot, Wish};
use crate::app::services::Services;
use crate::look::Language;
use crate::mods::Sources;
use crate::store::{MatchFile, MatchId};
use crate::support::Diagnostic;
use std::sync::Arc;

#[derive(Debug, thiserror::Error)]
#[error("this build of Neondrop has no network play")]
pub struct NoNetworkPlay;

impl NoNetworkPlay {
    pub fn diagnostic(&self, _: Language) -> Diagnostic {
        Diagnostic::of_program(self)
    }
}

pub struct NoConnectedMatch {
    pub open: OpenMatch,
    pub file: MatchFile,
    pub link: NoLink,
}

pub fn resume(
    _: MatchId,
    _: OpenMatch,
    _: &LaunchContext,
) -> Result<NoConnectedMatch, NoNetworkPlay> {
    Err(NoNetworkPlay)
}

pub enum NoLink {}

impl NoLink {
    pub fn receive(&mut self, _: &OpenMatch, _: &mut Services) -> Option<Vec<MatchCommand>> {
        match *self {}
    }

    pub fn follow(&mut self, _: &Snapshot) {}

    pub fn wish(&mut self, _: Wish, _: &mut Services) {}

    pub fn offer_mod(&mut self, _: Arc<Sources>, _: &mut Services) {}

    pub fn answer(&mut self, _: bool) {}

    pub fn resign(&mut self, _: &OpenMatch) {}

    pub fn is_host(&self) -> bool {
        match *self {}
    }

    pub fn question(&self) -> Option<&str> {
        match *self {}
    }

    pub fn status(&self, _: &OpenMatch, _: Language) -> Option<String> {
        match *self {}
    }

    pub fn join_command(&self) -> Option<String> {
        match *self {}
    }

    pub fn is_asked_for_next_round(&self) -> bool {
        match *self {}
    }

    pub fn is_asking(&self) -> bool {
        match *self {}
    }

    pub fn is_settled(&self) -> bool {
        match *self {}
    }

    pub fn has_company(&self) -> bool {
        match *self {}
    }

    pub fn has_stopped(&self) -> bool {
        match *self {}
    }

    pub fn close(self) {}
}
