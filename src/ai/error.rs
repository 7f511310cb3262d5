//! Why the computer has no answer.

use super::Refusal;
use super::search::Halt;
use crate::rules::{Fault, Move};

/// Why the computer has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SearchError {
    #[error("the round is over, so there is no move to find")]
    Over,
    #[error("the search was cancelled")]
    Cancelled,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Fault(#[from] SearchFault),
}

/// A mod's failure in a line of play that the computer was trying.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct SearchFault {
    pub fault: Fault,
    /// The moves that lead to it from the position asked about.
    pub moves: Vec<Move>,
    /// Whether it took draws that the computer imagined, so that the round's own may not repeat it.
    pub imagined: bool,
}

impl From<Fault> for SearchError {
    fn from(fault: Fault) -> Self {
        Halt::from(fault).into()
    }
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(SearchFault { fault, moves: Vec::new(), imagined: false })
    }
}

impl From<Halt> for SearchError {
    fn from(halt: Halt) -> Self {
        match halt {
            // A search that only runs out of time answers with what it has.
            Halt::Stopped => Self::Cancelled,
            Halt::Fault(fault) => Self::Fault(fault),
        }
    }
}
