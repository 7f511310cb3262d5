//! Why a search was cut short. Each step of a search passes this up to the step that started it,
//! which answers with what it has if time ran out, and reports a mod's fault otherwise.

use crate::rules::{Fault, Move};

#[derive(Debug)]
pub enum Interruption {
    /// The search ran out of time, or was cancelled.
    Stopped,
    Fault(SearchFault),
}

/// A mod's failure in a line of play that the computer was trying.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct SearchFault {
    pub fault: Fault,
    /// The moves that lead to it from the position asked about.
    pub moves: Vec<Move>,
    /// Whether those moves used chance. The search has seeds of its own, so the same moves may
    /// then not repeat the fault in the real round.
    pub used_chance: bool,
}

impl From<Fault> for Interruption {
    fn from(fault: Fault) -> Self {
        Self::Fault(SearchFault { fault, moves: Vec::new(), used_chance: false })
    }
}
