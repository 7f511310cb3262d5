//! Why one attempt at a question has ended early.

use crate::ai::interruption::Interruption;
use crate::ai::unsolved::Unsolved;

/// It is boxed, to keep the results of a search small.
#[derive(Debug)]
pub(super) enum Halt {
    /// The attempt has had its share of the work. What it has proved is kept for the next.
    ShareSpent,
    /// A line of play has come back to one of its own positions.
    Cycle,
    /// The rules depend on more than the keys hold, so all that was proved is void.
    KeysTooCoarse,
    NoRoom,
    Unsolved(Unsolved),
    Interrupted(Interruption),
}

impl Halt {
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Interrupted(Interruption::Fault(_)))
    }
}

pub(super) type Attempt<T> = Result<T, Box<Halt>>;

impl From<Unsolved> for Box<Halt> {
    fn from(reason: Unsolved) -> Self {
        Self::new(Halt::Unsolved(reason))
    }
}

impl From<Interruption> for Box<Halt> {
    fn from(interruption: Interruption) -> Self {
        Self::new(Halt::Interrupted(interruption))
    }
}
