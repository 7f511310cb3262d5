//! What the window or the terminal opens on, or goes on to.

use super::launch_context::LaunchContext;
use super::online::{self, ConnectError, ConnectedMatch};
use super::open_match::OpenMatch;
use super::opening::{OpenError, open_save};
use crate::look::Language;
use crate::mods::WatchError;
use crate::store::{MatchFile, Save, SaveError};
use crate::support::Diagnostic;
use std::path::Path;

pub enum Launch {
    /// A new match, whose prompt offers the last one if that was left unfinished.
    Bare(OpenMatch),
    /// A match, with its file if it has one that this window may write to.
    Play(OpenMatch, Option<MatchFile>),
    Online(Box<ConnectedMatch>),
    Replay(OpenMatch),
}

#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Connect(#[from] ConnectError),
}

impl From<WatchError> for LaunchError {
    fn from(error: WatchError) -> Self {
        Self::Open(error.into())
    }
}

impl From<SaveError> for LaunchError {
    fn from(error: SaveError) -> Self {
        Self::Open(error.into())
    }
}

impl LaunchError {
    pub fn diagnostic(&self, language: Language) -> Diagnostic {
        match self {
            Self::Open(error) => error.diagnostic(language),
            Self::Connect(error) => error.diagnostic(language),
        }
    }
}

impl Launch {
    /// A saved match with its file, unless another window is writing to that. It connects only if
    /// this user hosted or joined the match.
    pub fn resume(path: &Path, context: &LaunchContext) -> Result<Self, LaunchError> {
        let LaunchContext { folders, watchdog, .. } = context;
        // The file is claimed first, so that it cannot change between being read and being written.
        let file = MatchFile::claim(path);
        let open = open_save(path, folders, watchdog)?;
        match Save::read(path)?.network {
            Some(id) if cfg!(feature = "online") && id.is_known_in(&folders.network) => {
                drop(file);
                Ok(Self::Online(Box::new(online::resume(id, open, context)?)))
            }
            _ => Ok(Self::Play(open, file)),
        }
    }
}
