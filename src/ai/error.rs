//! The error that callers of the computer get. Inside a search the cause travels as an
//! [`Interruption`], which becomes a [`SearchError`] on its way out.

use super::interruption::{Interruption, SearchFault};
use super::level::UnplayableLevel;
use super::unsolved::Unsolved;
use crate::rules::{Fault, Move};

/// Why the computer has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SearchError {
    #[error("the round is over, so there is no move to find")]
    Over,
    #[error("the search was cancelled")]
    Cancelled,
    #[error(transparent)]
    Refused(#[from] UnplayableLevel),
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
    #[error(transparent)]
    Fault(#[from] SearchFault),
}

impl From<Fault> for SearchError {
    fn from(fault: Fault) -> Self {
        Interruption::from(fault).into()
    }
}

impl From<Interruption> for SearchError {
    fn from(interruption: Interruption) -> Self {
        match interruption {
            // A search that only runs out of time answers with what it has.
            Interruption::Stopped => Self::Cancelled,
            Interruption::Fault(fault) => Self::Fault(fault),
        }
    }
}

impl SearchError {
    /// The same error, for a caller whose position is `line` earlier than that of the search.
    pub(super) fn reached_by(mut self, line: &[Move]) -> Self {
        if let Self::Fault(fault) = &mut self {
            fault.moves.splice(..0, line.iter().copied());
        }
        self
    }
}
